import { spawn } from "node:child_process";
import { findProgram } from "../../scripts/lib/shell.mjs";
import { expect, serve } from "./support.js";

const firefox = findProgram("firefox-esr") ? "firefox-esr" : "firefox";

/** Playwright drives only its own builds of these, so the system's are driven over WebDriver. */
export const engines = {
  Firefox: {
    programs: [firefox, "geckodriver"],
    command: (port) => ["geckodriver", "--port", `${port}`, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: findProgram(firefox), args: ["-headless"] } },
  },
  WebKit: {
    programs: ["WebKitWebDriver", "xvfb-run"],
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

export const missingFor = ({ programs }) => programs.filter((name) => !findProgram(name));

/** Starts a browser, hands `use` a few of the calls of a Playwright page, and ends the browser. */
export async function withBrowser({ command, capabilities }, use) {
  const { origin, close } = await serve();
  close();
  const [program, ...args] = command(new URL(origin).port);
  // A process group of its own, so that the display and the browser end with the driver.
  const driver = spawn(program, args, { stdio: "ignore", detached: true });

  async function call(method, path, body) {
    const response = await fetch(origin + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const session = `/session/${sessionId}`;
    await use({
      goto: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (run, argument = null) =>
        call("POST", `${session}/execute/sync`, { script: `return (${run})(arguments[0])`, args: [argument] }),
    }).finally(() => call("DELETE", session));
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}
