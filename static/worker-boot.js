// Starts the worker, which runs the jobs that would take too long on the page.
import "./download.js";
import init from "./worker.js";

// A failure inside a promise does not reach the page's `error` listener unless it is reported.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
init({ module_or_path: download(new URL("worker_bg.wasm", import.meta.url).href) });
