import type { Unit } from "../../engine/units/unit.ts";

// Foundry's constants, written out because the compendia are built without Foundry.
const DISPOSITION = { hostile: -1, neutral: 0, friendly: 1 };
const SHOWN = { onHover: 30, toOwner: 40, always: 50 };

export type FighterType = "unit" | "figure";

interface Fighter {
  name: string;
  img: string;
  system: Pick<Unit, "scale" | "faction" | "scouted">;
}

/** A player's losses follow him from scene to scene. Each enemy token is a copy of its own. */
export function tokenAllegiance(faction: string) {
  const isOurs = faction === "Crusaders";
  const stranger = faction === "Independents" ? DISPOSITION.neutral : DISPOSITION.hostile;
  return { actorLink: isOurs, disposition: isOurs ? DISPOSITION.friendly : stranger };
}

/** Everyone can read a token, so one that is not scouted gives away neither its name nor its strength. */
export function tokenSecrecy(name: string, scouted: boolean, contact: string) {
  return { name: scouted ? name : contact, displayBars: scouted ? SHOWN.always : SHOWN.toOwner };
}

export function tokenSource(type: FighterType, { name, img, system }: Fighter, contact: string) {
  const inches = { infantry: type === "unit" ? 2 : 1, vehicle: 2, ship: 4 }[system.scale];
  return {
    ...tokenAllegiance(system.faction),
    ...tokenSecrecy(name, system.scouted, contact),
    appendNumber: system.faction !== "Crusaders",
    texture: { src: img },
    width: inches,
    height: inches,
    lockRotation: true,
    displayName: SHOWN.onHover,
    bar1: { attribute: "strength" },
  };
}
