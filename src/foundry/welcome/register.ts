import { inTurn } from "../actions/request.ts";
import { refreshWindows } from "../apps/bmd-window.ts";
import { addLauncher } from "../apps/launcher.ts";
import { hexMapOf } from "../campaign/hex-scene.ts";
import { onWarChange } from "../campaign/war-store.ts";
import { leaderPlayedBy } from "../forces/builder/raise.ts";
import { onRecordFinished } from "../ledger/ledger.ts";
import { plays } from "../rulesets.ts";
import { isWorldEmpty, STARTER, starterBriefing, starterRecord } from "./starter-request.ts";

const openWelcome = async (): Promise<unknown> => (await import("./welcome-window.ts")).WelcomeWindow.open();
const openGuide = async (): Promise<unknown> => (await import("./raid-guide.ts")).RaidGuide.open();
const openReference = async (): Promise<unknown> =>
  (await import("../reference/reference-window.ts")).ReferenceWindow.open();
const close = (id: string): void => void foundry.applications.instances.get(id)?.close();

const isWelcomeDue = (): boolean => game.user.isGM && plays("bmd") && isWorldEmpty();

function greet(): void {
  const starter = starterRecord();
  if (isWelcomeDue()) void openWelcome();
  else if (starter && starter.id !== game.settings.get("bmd", "raidDismissed")) void openGuide();
}

export function registerWelcome(): void {
  game.settings.register("bmd", "raidDismissed", { scope: "client", config: false, type: String, default: "" });
  addLauncher({ label: "Welcome.launch", icon: "fa-play", shown: isWelcomeDue, open: openWelcome });
  addLauncher({
    label: "FirstRaid.title",
    icon: "fa-list-check",
    shown: () => Boolean(starterRecord()),
    open: openGuide,
  });
  addLauncher({ label: "Reference.launch", icon: "fa-circle-question", ruleset: "any", open: openReference });
  Hooks.once("ready", async () => (await import("../tours/tours.ts")).registerTours());
  Hooks.once("ready", greet);
  Hooks.on("createActor", () => close("bmd-welcome"));
  Hooks.on("canvasReady", () => starterRecord() && refreshWindows());
  // The first landing makes the target's Scene, and the whole table follows it down.
  Hooks.on("createScene", (scene) => {
    const target = starterBriefing()?.location;
    if (game.user.isActiveGM && target && hexMapOf(scene)?.location === target) void inTurn(() => scene.activate());
  });
  onWarChange(() => {
    if (!isWorldEmpty()) close("bmd-welcome");
    if (!starterRecord()) close("bmd-first-raid");
  });
  onRecordFinished(({ request }) => {
    if (request !== STARTER) return;
    if (leaderPlayedBy(game.user)) close("bmd-builder");
    void ui.actors.render();
    greet();
  });
}
