// Says that the page could not be loaded if boot.js never runs, and works the link that reloads it.
// The security policy allows no inline script to do so.
{
  const root = document.documentElement;
  const PATIENCE_MS = 3000;

  // The browser may have kept something else that a host sent in place of a file, and a reload would use that.
  const fetchAfresh = () => {
    const files = document.querySelectorAll(
      "script[src], link[rel=modulepreload], link[rel=stylesheet]",
    );
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const downloads = [...files].map(async (file) => {
      const address = file.getAttribute("src") ?? file.getAttribute("href") ?? "";
      const response = await fetch(address, { cache: "reload", signal });
      return response.blob();
    });
    return Promise.allSettled(downloads);
  };

  /**
   * A link to the page's own address would only drop the fragment, which holds the puzzle.
   *
   * @param {Event} event
   */
  const reload = async (event) => {
    event.preventDefault();
    if (root.dataset.state === "unloaded") await fetchAfresh();
    location.reload();
  };

  root.dataset.state = "loading";
  // By this event every module script has run, or never will.
  document.addEventListener("DOMContentLoaded", () => {
    if (root.dataset.booted === undefined) root.dataset.state = "unloaded";
    for (const link of document.querySelectorAll("[data-reload]"))
      link.addEventListener("click", reload);
  });
}
