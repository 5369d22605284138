import type { Manifest } from "../shared/protocol.ts";
import { fillConfig } from "./core/config.ts";
import { labelTypes, loadDocuments, openGame } from "./core/game.ts";
import { defineGlobals } from "./core/globals.ts";
import { Hooks } from "./core/hooks.ts";
import { GameSocket } from "./core/socket.ts";
import { game } from "./core/state.ts";
import { receiveWrite } from "./documents/receive-write.ts";
import { screenConfig, startScreen } from "./screen.ts";

function load(tag: string, properties: object): Promise<unknown> {
  const element = Object.assign(document.createElement(tag), properties);
  return new Promise((resolve, reject) => {
    element.addEventListener("load", resolve);
    element.addEventListener("error", () => reject(new Error(`A ${tag} listed in system.json did not load.`)));
    document.head.append(element);
  });
}

async function loadSystem({ id, styles = [], esmodules = [] }: Manifest): Promise<void> {
  for (const style of styles) {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    await load("style", { textContent: `@import url("/systems/${id}/${src}") layer(${layer});` });
  }
  for (const path of esmodules) await load("script", { type: "module", src: `/systems/${id}/${path}` });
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
  await loadSystem(manifest);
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
