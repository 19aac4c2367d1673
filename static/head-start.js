// Begins the two downloads that the sliders wait for, long before the modules have arrived to ask.
// WebKit makes no use of a preload of the module, and would fetch it twice.
if (typeof WebAssembly === "object") {
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  for (const name of ["page_bg.wasm", `${document.documentElement.lang}.ftl`])
    downloadAhead(new URL(name, src).href);
}
