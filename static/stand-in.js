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
    root.toggleAttribute("data-linked", fields.some((field) => field && !HARMLESS.test(field)));
    if (isLinked()) document.getElementById("stand-in")?.remove();
  };
  followAddress();
  addEventListener("hashchange", () => root.dataset.state === "running" || followAddress());

  // An English page opens in the reader's language, and takes what it shows from its translation.
  const translate = async () => {
    const link = document.querySelector(`#about a[hreflang="${root.lang}"]`);
    if (!(link instanceof HTMLAnchorElement) || link.closest("[lang]:not(a)")?.matches(`:lang(${root.lang})`)) return;
    if (isLinked()) return document.getElementById("about")?.remove();
    root.dataset.translating = "";
    try {
      const response = await fetch(link.href);
      const translation = new DOMParser().parseFromString(await response.text(), "text/html");
      for (const anchor of translation.querySelectorAll("a")) anchor.href = new URL(anchor.getAttribute("href") ?? "", link.href).href;
      for (const id of ["stand-in", "about"]) {
        const part = translation.getElementById(id);
        // A stand-in that has given way is not brought back.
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
}
