// Starts the page. The root's `data-state` picks what index.html says while the page cannot speak.
const root = document.documentElement;

async function keepOffline() {
  // Only a release has a folder of its own, and a list of files for the service worker.
  if (!import.meta.url.includes("/app-")) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http and many iframes have no service workers. The page then needs the network.
  }
}

async function start() {
  try {
    const { default: init } = await import("./page.js");
    await init();
    keepOffline();
  } catch (error) {
    if (root.dataset.state === "crashed") return;
    const isForbidden = error instanceof WebAssembly.CompileError;
    root.dataset.state = isForbidden ? "unsupported" : "unloaded";
  }
}

// Tells theme.js that this script has arrived, and stands in for it if it has not.
root.dataset.booted = "";
root.dataset.state = "loading";

// The page's WebAssembly cannot ask where it was loaded from.
root.dataset.worker = new URL("worker-boot.js", import.meta.url).href;

if (typeof WebAssembly === "object") {
  start();
} else {
  root.dataset.state = "unsupported";
}
