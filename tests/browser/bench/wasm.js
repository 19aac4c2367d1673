// Runs the solver benchmark that was built into a folder, in Chromium, and prints what it logs.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../support/browsers.js";
import { serve } from "../support/server.js";

const folder = process.argv[2];
await writeFile(join(folder, "index.html"), '<!doctype html><link rel="icon" href="data:,">');
const site = await serve(folder);
const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage();
page.on("console", (message) => console.log(message.text()));
await page.goto(site.url);
await page.evaluate(async () => void (await (await import("./solvers.js")).default()));
await browser.close();
await site.close();
