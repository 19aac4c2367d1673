// What a build writes: wasm-bindgen's modules, and the service worker's list of files.

declare module "*/page.js" {
  export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
}

declare module "*/worker.js" {
  export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
}

/** Paths are from the site's folder. */
declare const RELEASE: {
  name: string;
  files: string[];
  pages: string[];
  shell: string;
  siteInShell: string;
};

// Defined by static/download.js.

declare var download: (url: string, cache?: RequestCache) => Promise<Response>;
/** Begins a download, which the next `download` of that address takes over. */
declare var downloadAhead: (url: string) => void;
