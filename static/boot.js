// Starts the page. The root's `data-state` picks what the HTML says while the page cannot speak.
import { fetchFile } from "./files.js";

const root = document.documentElement;
// Only a release has a folder for its code, several pages, and a service worker.
const isRelease = /\/app-\w+\/boot\.js$/.test(import.meta.url);
const site = new URL(isRelease ? ".." : ".", import.meta.url).href;

async function keepOffline() {
  try {
    await navigator.serviceWorker.register(`${site}service-worker.js`);
  } catch {
    // Plain http and many iframes have no service workers. But the network may only have failed.
    addEventListener("click", keepOffline, { once: true });
  }
}

// A release that was once served at a developer's address would hide whatever is served there next.
async function forgetOffline() {
  try {
    const kept = (await caches.keys()).filter((name) => name.startsWith(`bridge-torch ${site} `));
    if (kept.length === 0) return;
    const registration = await navigator.serviceWorker.getRegistration(site);
    await registration?.unregister();
    await Promise.all(kept.map((name) => caches.delete(name)));
  } catch {
    // Where there are no caches, there is nothing to forget.
  }
}

async function start() {
  const module = fetchFile("page_bg.wasm");
  try {
    const [{ default: init }] = await Promise.all([import("./page.js"), module]);
    await init({ module_or_path: module });
    await (isRelease ? keepOffline() : forgetOffline());
  } catch (error) {
    if (root.dataset.state === "crashed") return;
    const isForbidden = error instanceof WebAssembly.CompileError;
    root.dataset.state = isForbidden ? "unsupported" : "unloaded";
  }
}

// Tells fallback.js that this script has arrived, and stands in for it if it has not.
root.dataset.booted = "";
root.dataset.state = "loading";

// The page's WebAssembly cannot ask where it was loaded from.
root.dataset.worker = new URL("worker-boot.js", import.meta.url).href;
if (isRelease) root.dataset.site = site;

if (typeof WebAssembly === "object") {
  start();
} else {
  root.dataset.state = "unsupported";
}
