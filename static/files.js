// The files that lie beside the page's code, for boot.js and for the WebAssembly.
import "./download.js";

/** @type {Map<string, Promise<string>>} */
const texts = new Map();
const laterStyles = document.createElement("style");

/** @param {string | URL} name */
export const fetchFile = (name) => download(new URL(name, import.meta.url).href);

/**
 * A text is fetched once, however many parts need it. A failure is forgotten.
 *
 * @param {string} name
 * @returns {Promise<string>}
 */
export function fetchText(name) {
  const text = texts.get(name) ?? fetchFile(name).then((response) => response.text());
  texts.set(name, text);
  text.catch(() => texts.delete(name));
  return text;
}

/**
 * A module of a release's later parts. It comes only once their styles are in the page.
 *
 * @param {URL} url
 * @returns {Promise<Response>}
 */
export async function fetchPart(url) {
  const [module, styles] = await Promise.all([fetchFile(url), fetchText("later.css")]);
  if (!laterStyles.isConnected) {
    laterStyles.textContent = styles;
    document.head.append(laterStyles);
  }
  return module;
}
