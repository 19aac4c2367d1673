// Runs before the first paint, so that the page never flashes in the wrong theme.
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
}
