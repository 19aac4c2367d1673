// scripts/test sets CHROMIUM, FIREFOX and WEBKIT_DRIVER. The search of PATH is for running
// Playwright directly.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(setting, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] || candidates.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on PATH: set ${setting}, or run scripts/test`);
  return path;
}

export const chromiumPath = () =>
  find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
export const firefoxPath = () => find("FIREFOX", ["firefox-esr", "firefox"]);
export const webkitDriverPath = () => find("WEBKIT_DRIVER", ["WebKitWebDriver"]);
