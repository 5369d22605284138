import type { Manifest } from "../shared/protocol.ts";
import { fillConfig } from "./core/config.ts";
import { labelTypes, loadDocuments, openGame } from "./core/game.ts";
import { defineGlobals } from "./core/globals.ts";
import { Hooks } from "./core/hooks.ts";
import { GameSocket } from "./core/socket.ts";
import { game } from "./core/state.ts";
import { receiveWrite } from "./documents/receive-write.ts";
import { screenConfig, startScreen } from "./screen.ts";

function loadStyles({ id, styles = [] }: Manifest): Promise<unknown> {
  const imports = styles
    .map((style) => (typeof style === "string" ? { src: style } : style))
    .map(({ src, layer = "system" }) => `@import url("/systems/${id}/${src}") layer(${layer});`);
  const element = Object.assign(document.createElement("style"), { textContent: imports.join("\n") });
  return new Promise((resolve, reject) => {
    element.addEventListener("load", resolve);
    element.addEventListener("error", () => reject(new Error("A style sheet listed in system.json is missing.")));
    document.head.append(element);
  });
}

function adoptTheme(): void {
  const theme = new URLSearchParams(location.search).get("theme");
  const colorScheme = { applications: theme, interface: theme };
  if (theme === "light" || theme === "dark") localStorage.setItem("core.uiConfig", JSON.stringify({ colorScheme }));
}

async function boot(): Promise<void> {
  const socket = new GameSocket();
  const welcome = await socket.welcome;
  const { manifest } = welcome;
  adoptTheme();
  fillConfig(screenConfig);
  openGame(socket, welcome);
  defineGlobals();
  await loadStyles(manifest);
  for (const path of manifest.esmodules ?? []) await import(`/systems/${manifest.id}/${path}`);
  Hooks.callAll("init");
  await game.i18n.load(manifest);
  labelTypes();
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  document.title = `${game.user.name} · ${manifest.title}`;
  Hooks.callAll("setup");
  await startScreen();
  game.ready = true;
  socket.start(receiveWrite);
  Hooks.callAll("ready");
  document.documentElement.dataset.state = "ready";
}

// Not awaited: chunks import from this module, and would wait forever for it to finish.
boot().catch((error: Error) => {
  document.body.textContent = `The preview table could not start. ${error.message}`;
  document.documentElement.dataset.state = "failed";
  console.error(error.stack);
});
