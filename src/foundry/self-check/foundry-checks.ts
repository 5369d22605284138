import { allHexes, hexName } from "../../engine/hex/hex.ts";
import { centerOf } from "../../engine/maps/layout.ts";
import { cellOf, newSceneData, sceneExtent } from "../campaign/hex-scene.ts";
import { t } from "../words.ts";
import { confirm, confirmSoon, type Check } from "./check.ts";
import { createScratch, scratchId } from "./scratch.ts";

const MAP_SIZE = 4;
const MOST_PIXELS_OUT = 2;

async function checkSheet(documentName: "Actor" | "Item", type: string): Promise<void> {
  const id = await createScratch(documentName, { name: t("SelfCheck.scratch"), type });
  const sheet = (documentName === "Actor" ? game.actors : game.items).get(id)?.sheet;
  confirm(sheet instanceof foundry.applications.api.ApplicationV2 && sheet.options.classes.includes("bmd"), "sheet");
  try {
    await sheet.render({ force: true });
    const text = sheet.element.querySelector(".window-content")?.textContent.trim();
    confirm(text, "sheet");
    const [key] = /BMD\.\w+\.[\w.]+/.exec(text) ?? [];
    confirm(!key, "words", { key: key ?? "" });
  } finally {
    await sheet.close({ animate: false });
  }
}

export function sheetChecks(): Check[] {
  return (["Actor", "Item"] as const).flatMap((documentName) =>
    Object.keys(game.system.documentTypes[documentName] ?? {}).map((type) => ({
      label: t("SelfCheck.check.sheet", { type: game.i18n.localize(`TYPES.${documentName}.${type}`) }),
      run: () => checkSheet(documentName, type),
    })),
  );
}

/** Each hex that we draw must lie on the cell of Foundry's grid to which its tokens snap. */
export async function checkHexGrid(): Promise<void> {
  const { flags: _, ...data } = newSceneData(undefined);
  const look = { name: t("SelfCheck.scratch"), active: false, navigation: false, ...sceneExtent(MAP_SIZE) };
  const { grid } = game.scenes.get(await createScratch("Scene", { ...data, ...look }))!;
  const shifts = allHexes(MAP_SIZE).map((hex) => {
    const [{ x, y }, [drawnX, drawnY]] = [grid.getCenterPoint(cellOf(hex)), centerOf(hex)];
    return { hex, x: x - drawnX, y: y - drawnY };
  });
  for (const { hex, x, y } of shifts) {
    const pixels = Math.round(Math.hypot(x - shifts[0]!.x, y - shifts[0]!.y));
    confirm(pixels <= MOST_PIXELS_OUT, "hex", { hex: hexName(hex), pixels });
  }
}

/** An action happens only once because its record's id cannot be used twice. */
export async function checkDuplicateId(): Promise<void> {
  const journal = game.journal.get(await createScratch("JournalEntry", { name: t("SelfCheck.scratch") }))!;
  const _id = scratchId();
  const create = (name: string) =>
    journal.createEmbeddedDocuments("JournalEntryPage", [{ _id, name }], { keepId: true });
  await create("1");
  await Promise.allSettled([create("2")]);
  confirm(journal.pages.size === 1 && journal.pages.get(_id)?.name === "1", "duplicate");
}

export function checkLauncher(): Promise<void> {
  return confirmSoon(() => ui.actors.element.querySelector(".bmd-launcher button"), "launcher");
}

export function checkTracker(): Promise<void> {
  return confirmSoon(() => ui.combat.element.querySelector(".bmd"), "tracker");
}
