import type { Config } from "./config.ts";
import type { Game } from "./game.ts";

const { dataset } = document.documentElement;

/** The server writes both into the page, so they are known before any module runs. */
export const generation: 13 | 14 = dataset.generation === "13" ? 13 : 14;
export const strict = dataset.strict === "true";

// These fill up during the boot, as Foundry's do. Keeping them empty here lets every file import them.
export const game = {} as Game;
export const CONFIG = {} as Config;
