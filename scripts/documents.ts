import { idFrom } from "../src/engine/dice/dice.ts";
import type { Entry } from "../src/engine/stock/stock.ts";
import type { ItemType } from "../src/engine/units/equipment.ts";
import type { Figure } from "../src/engine/units/figure.ts";
import type { Unit } from "../src/engine/units/unit.ts";

// Foundry's constants, which exist only inside Foundry.
export const OWNERSHIP = { none: 0, observer: 2, owner: 3 };
const DISPOSITION = { hostile: -1, neutral: 0, friendly: 1 };
const SHOWN = { onHover: 30, toOwner: 40, always: 50 };

/** Foundry refuses data stamped with a version newer than its own, and migrates older data. */
const STATS = { coreVersion: "13.347", systemId: "bmd" };

export type ActorType = "unit" | "figure";
export type ActorEntry = Entry<Unit | Figure>;

/** The side of a token, in inches. */
function tokenSize(type: ActorType, { scale }: Unit | Figure): number {
  return { infantry: type === "unit" ? 2 : 1, vehicle: 2, ship: 4 }[scale];
}

function dispositionOf(faction: string): number {
  if (faction === "Crusaders") return DISPOSITION.friendly;
  return faction === "Independents" ? DISPOSITION.neutral : DISPOSITION.hostile;
}

/** Everyone can read a token, so one that is not scouted gives away neither its name nor its strength. */
export function tokenSource(type: ActorType, { name, img, system }: ActorEntry) {
  const size = tokenSize(type, system);
  return {
    name: system.scouted ? name : "Contact",
    appendNumber: !system.scouted,
    actorLink: system.faction === "Crusaders",
    disposition: dispositionOf(system.faction),
    texture: { src: img },
    width: size,
    height: size,
    lockRotation: true,
    displayName: SHOWN.onHover,
    displayBars: system.scouted ? SHOWN.always : SHOWN.toOwner,
    bar1: { attribute: "strength" },
  };
}

export function documentSource(kind: string, name: string) {
  return { _id: idFrom(`${kind} ${name}`), name, folder: null, sort: 0, flags: {}, _stats: STATS };
}

export function itemSource<System>(type: ItemType, { name, img, system }: Entry<System>) {
  return { ...documentSource(type, name), type, img, system, effects: [], ownership: { default: OWNERSHIP.none } };
}

export function actorSource(type: ActorType, entry: ActorEntry) {
  return {
    ...documentSource(type, entry.name),
    type,
    img: entry.img,
    system: entry.system,
    prototypeToken: tokenSource(type, entry),
    items: [],
    effects: [],
    ownership: { default: OWNERSHIP.none },
  };
}
