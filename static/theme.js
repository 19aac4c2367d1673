// Runs before the first paint, so that the page never flashes in the wrong theme or language. It also
// speaks for boot.js if that fails to load, since the policy allows no inline script to do so.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");

  /**
   * @param {string} setting
   * @returns {string | null} What was chosen on an earlier visit, where storage is allowed.
   */
  const chosen = (setting) => {
    try {
      return localStorage.getItem(`bridge-torch.${setting}`);
    } catch {
      return null;
    }
  };

  const apply = () => {
    root.dataset.theme = chosen("theme") ?? (system.matches ? "dark" : "light");
  };

  apply();
  system.addEventListener("change", apply);

  // For the loading page alone. The page itself decides in the same order once it has started.
  const ofPage = root.lang === "en" ? null : root.lang;
  const tags = [/[#?&]lang=(\w+)/.exec(location.href)?.[1], ofPage, chosen("language"), ...navigator.languages];
  root.lang = tags.map((tag) => /^(en|es|zh|de|fr)\b/.exec(tag ?? "")?.[0]).find(Boolean) ?? "en";

  // The browser may have kept something else that a host sent in place of a file, and a reload would use that.
  const fetchAfresh = () => {
    const files = [...document.querySelectorAll("script[src], link[rel=modulepreload], link[rel=stylesheet]")];
    const addresses = files.map((file) => file.getAttribute("src") ?? file.getAttribute("href") ?? "");
    const signal = AbortSignal.timeout(3000);
    return Promise.allSettled(addresses.map(async (address) => (await fetch(address, { cache: "reload", signal })).blob()));
  };

  root.dataset.state = "loading";
  // By this event every module script has run, or never will.
  document.addEventListener("DOMContentLoaded", () => {
    if (root.dataset.booted === undefined) root.dataset.state = "unloaded";

    // The page may change its address to another folder, and search engines take only whole addresses.
    for (const link of document.querySelectorAll("link[href]:is([rel=alternate], [rel$=icon], [rel=manifest]), a[href]")) {
      link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
    }

    // A link to the page's own address would only drop the fragment, which holds the puzzle.
    for (const link of document.querySelectorAll("[data-reload]")) {
      link.addEventListener("click", async (event) => {
        event.preventDefault();
        if (root.dataset.state === "unloaded") await fetchAfresh();
        location.reload();
      });
    }
  });
}
