import { tokenSecrecy } from "../models/token-source.ts";

// Foundry's constants, written out because the compendia are built without Foundry.
const DISPOSITION = { hostile: -1, friendly: 1 };
const SHOWN_ON_HOVER = 30;

/** The side that players' operatives start on. */
export const CREW = "Crew";

interface Look {
  name: string;
  img: string;
  system: { side: string; scouted: boolean };
}

/** A linked token is one person, whose wounds follow from scene to scene. Each unlinked one is a copy of its own. */
export function operativeToken({ name, img, system }: Look, actorLink: boolean, contact: string) {
  return {
    ...tokenSecrecy(name, system.scouted, contact),
    actorLink,
    appendNumber: !actorLink,
    disposition: system.side === CREW ? DISPOSITION.friendly : DISPOSITION.hostile,
    texture: { src: img },
    displayName: SHOWN_ON_HOVER,
    bar1: { attribute: "blood" },
    bar2: { attribute: "stress" },
  };
}
