import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

const everyPath = (folders: (string | undefined)[], names: string[]) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));

function findBrowser(): string | undefined {
  const { env } = process;
  if (env.CHROME_PATH) return env.CHROME_PATH;
  return [
    ...everyPath(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...everyPath(
      ["/Applications", join(homedir(), "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...everyPath([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });

/** Vitest calls this once, before the first browser test. */
export function setup(): void {
  if (findBrowser()) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    console.log("Found no Chrome, Chromium or Edge. Installing Debian's chromium package…");
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation");
  } else {
    console.log("Found no Chrome, Chromium or Edge. Downloading Playwright's Chromium…");
    run(process.execPath, "node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium");
  }
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("Found no Chrome, Chromium or Edge. Install one, or set CHROME_PATH to it.");
  // Software WebGL lets the canvas draw on a machine with no graphics card.
  return chromium.launch({ executablePath, args: [...OFFLINE_FLAGS, "--enable-unsafe-swiftshader"] });
}
