// The modules that wasm-bindgen writes during a build.

declare module "*/page.js" {
  export default function init(): Promise<unknown>;
}

declare module "*/worker.js" {
  export default function init(): Promise<unknown>;
}
