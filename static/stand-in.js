// Until the page's code arrives, #stand-in shows its first screen, as rendered at build time. This
// sees to it that the stand-in shows no other puzzle or language than the page will.
{
  const root = document.documentElement;
  /** The keys of an address that bring no other puzzle or screen. */
  const HARMLESS = /^(lang|_|ref|igsh\w*|utm_\w+|\w*clid)(=|$)/;

  const isLinked = () => root.hasAttribute("data-linked");

  // A link's own puzzle is not known until the code has read it, so no other is shown meanwhile.
  const followAddress = () => {
    const fields = [location.search, location.hash].flatMap((part) => part.slice(1).split("&"));
    root.toggleAttribute(
      "data-linked",
      fields.some((field) => field && !HARMLESS.test(field)),
    );
    if (isLinked()) document.getElementById("stand-in")?.remove();
  };
  followAddress();
  addEventListener("hashchange", () => {
    if (root.dataset.state !== "running") followAddress();
  });

  /**
   * @param {string} address
   * @returns {Promise<Document>} Another page of the site, with links that lead to the same places from here.
   */
  const fetchPage = async (address) => {
    const response = await fetch(address);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const link of page.querySelectorAll("a")) {
      link.href = new URL(link.getAttribute("href") ?? "", address).href;
    }
    return page;
  };

  // An English page opens in the reader's language, and takes what it shows from its translation.
  const translate = async () => {
    const link = document.querySelector(`#about a[hreflang="${root.lang}"]`);
    if (!(link instanceof HTMLAnchorElement)) return;
    const isInThatLanguage = link.closest("[lang]:not(a)")?.matches(`:lang(${root.lang})`);
    if (isInThatLanguage) return;
    if (isLinked()) {
      document.getElementById("about")?.remove();
      return;
    }
    root.dataset.translating = "";
    try {
      const translation = await fetchPage(link.href);
      for (const id of ["stand-in", "about"]) {
        const part = translation.getElementById(id);
        // A stand-in that the running page has hidden is not brought back.
        if (part) document.querySelector(`#${id}:not([aria-hidden])`)?.replaceWith(part);
      }
    } catch {
      // English will do until the page runs.
    }
    delete root.dataset.translating;
  };

  const whenParsed = () => {
    followAddress();
    translate();
  };
  document.addEventListener("readystatechange", whenParsed, { once: true });

  // The page may change its address to another folder, and search engines take only whole addresses.
  document.addEventListener("DOMContentLoaded", () => {
    const LINKS = "link[href]:is([rel=alternate], [rel$=icon], [rel=manifest]), a[href]";
    for (const link of document.querySelectorAll(LINKS)) {
      link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
    }
  });
}
