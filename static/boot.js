// Starts the page. The root's `data-state` picks what index.html says while the page cannot speak.
const root = document.documentElement;

async function start() {
  try {
    const { default: init } = await import("./page.js");
    await init();
  } catch (error) {
    if (root.dataset.state === "crashed") return;
    const isForbidden = error instanceof WebAssembly.CompileError;
    root.dataset.state = isForbidden ? "unsupported" : "unloaded";
  }
}

// A link to the page's own address would only drop the fragment, which holds the puzzle.
for (const link of document.querySelectorAll("[data-reload]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}

// The page's WebAssembly cannot ask where it was loaded from.
root.dataset.worker = new URL("worker-boot.js", import.meta.url).href;

if (typeof WebAssembly === "object") {
  start();
} else {
  root.dataset.state = "unsupported";
}
