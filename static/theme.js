// Runs before the first paint, so that the page never flashes in the wrong theme. It also
// speaks for boot.js if that fails to load, since the policy allows no inline script to do so.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");

  /** @returns {string | null} The theme chosen on an earlier visit, where storage is allowed. */
  const chosen = () => {
    try {
      return localStorage.getItem("bridge-torch.theme");
    } catch {
      return null;
    }
  };

  const apply = () => {
    root.dataset.theme = chosen() ?? (system.matches ? "dark" : "light");
  };

  apply();
  system.addEventListener("change", apply);

  root.dataset.state = "loading";
  // By this event every module script has run, or never will.
  document.addEventListener("DOMContentLoaded", () => {
    if (root.dataset.booted === undefined) root.dataset.state = "unloaded";

    // A link to the page's own address would only drop the fragment, which holds the puzzle.
    for (const link of document.querySelectorAll("[data-reload]")) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        location.reload();
      });
    }
  });
}
