// Playwright cannot drive a stock WebKit, so this speaks WebDriver to WebKitGTK.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { webkitDriverPath } from "./browsers.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A fixture: a function that sends a command to a new session, and returns its value. */
export async function webkit({}, use, { outputDir }) {
  const port = await freePort();
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };

  // xvfb-run leaves its files behind when it is ended.
  await mkdir(outputDir, { recursive: true });
  const env = { ...process.env, TMPDIR: outputDir };
  // A group of their own lets the screen, the driver and the browser be ended together.
  const options = [
    "-a",
    "-s",
    "-screen 0 1400x1000x24",
    webkitDriverPath(),
    "--host=127.0.0.1",
    `--port=${port}`,
  ];
  const driver = spawn("xvfb-run", options, { env, detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  try {
    await expect(() => send("status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("session", { capabilities: {} });
    await use((path, body) => send(`session/${sessionId}/${path}`, body));
    await send(`session/${sessionId}`, undefined, "DELETE");
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}
