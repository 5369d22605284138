import { plays, type Ruleset } from "../rulesets.ts";
import { renderTemplate } from "../templates.ts";
import { showingRefusal } from "../words.ts";

export interface Launcher {
  /** A key under `BMD.`. */
  label: string;
  /** A Font Awesome name, such as `fa-scale-balanced`. */
  icon: string;
  /** It is hidden from a table that does not use this. Left out, it is BMD's. */
  ruleset?: Ruleset | "any";
  shown?: () => boolean;
  /** It is in the Scenes tab as well. */
  isForScenes?: boolean;
  open: () => unknown;
}

const launchers: Launcher[] = [];

/** A button at the top of the Actors tab. Add it during `init`. */
export function addLauncher(launcher: Launcher): void {
  launchers.push(launcher);
}

async function drawLaunchers(directory: HTMLElement, listed: Launcher[]): Promise<void> {
  const shown = listed.filter(
    ({ ruleset = "bmd", shown }) => (ruleset === "any" || plays(ruleset)) && (shown?.() ?? true),
  );
  const buttons = shown.map(({ label, icon }) => ({ label: `BMD.${label}`, icon }));
  const html = await renderTemplate("systems/bmd/templates/apps/launcher.hbs", { buttons });
  directory.querySelector(".bmd-launcher")?.remove();
  directory.querySelector(".directory-header")?.insertAdjacentHTML("afterbegin", html);
  directory.querySelectorAll(".bmd-launcher button").forEach((button, index) => {
    button.addEventListener("click", () => void showingRefusal(shown[index]!.open));
  });
}

export function registerLauncher(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => void drawLaunchers(element, launchers));
  Hooks.on(
    "renderSceneDirectory",
    (_directory, element) =>
      void drawLaunchers(
        element,
        launchers.filter(({ isForScenes }) => isForScenes),
      ),
  );
}
