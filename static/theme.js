// Sets the theme and the language before the first paint, so that the page never flashes in the wrong one.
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

  const applyTheme = () => {
    root.dataset.theme = chosen("theme") ?? (system.matches ? "dark" : "light");
  };

  applyTheme();
  system.addEventListener("change", applyTheme);

  // For the loading page alone. The page itself decides in the same order once it has started.
  const ofLink = /[#?&]lang=(\w+)/.exec(location.href)?.[1];
  const ofPage = root.lang === "en" ? null : root.lang;
  const tags = [ofLink, ofPage, chosen("language"), ...navigator.languages];
  const spoken = tags.map((tag) => /^(en|es|zh|de|fr)\b/.exec(tag ?? "")?.[0]);
  root.lang = spoken.find(Boolean) ?? "en";
}
