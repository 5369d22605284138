import type { Attack } from "../../../engine/operatives/attack/attack.ts";
import type { Screen } from "../../../engine/operatives/attack/situation.ts";
import type { Factor } from "../../../engine/operatives/attack/spread.ts";
import type { Strike } from "../../../engine/operatives/attack/strike.ts";
import type { Body, Facing, Stance } from "../../../engine/operatives/body/regions.ts";
import { CELLS_IN_METRE, silhouetteOf, type Point } from "../../../engine/operatives/body/silhouette.ts";
import type { State } from "../../../engine/operatives/health/status.ts";
import { defineCard } from "../../chat/card-types.ts";
import { disclose, type Mention } from "../../disclosure.ts";
import { percent } from "../../words.ts";
import { drawBody, frameAround } from "../body-drawing.ts";
import { figure, say, woundEffects, woundText } from "../wording.ts";

export interface Victim extends Pick<Attack, "strikes" | "distance"> {
  who: Mention;
  state: State;
}

export interface AttackData {
  attacker: Mention;
  weapon: string;
  range: number;
  factors: Factor[];
  chance: number;
  isBlast: boolean;
  /** Rounds left in the weapon, if it takes any. */
  left?: number;
  view: { body: Body; stance: Stance; facing: Facing; size: number; screens: readonly Screen[]; aim: Point };
  /** The target comes first. */
  victims: [Victim, ...Victim[]];
}

export const inCentimetres = ({ x, y }: Point): Point => ({ x: x * CELLS_IN_METRE, y: -y * CELLS_IN_METRE });

export function screenBox({ left, right, bottom, top }: Screen): object {
  return {
    ...inCentimetres({ x: left, y: top }),
    width: (right - left) * CELLS_IN_METRE,
    height: (top - bottom) * CELLS_IN_METRE,
  };
}

/** Those who have not scouted the target see where it was hit, and not what its armour made of it. */
function strikeLine({ part, wound }: Strike, known: boolean): object[] {
  if (!part) return [];
  const region = say(`Region.${part.region}`);
  if (!known) return [{ text: say("Attack.struck", { region }) }];
  return [
    wound
      ? { text: woundText(wound), effects: woundEffects(wound).join(" · ") }
      : { text: say("Attack.deflected", { region }) },
  ];
}

function victimView({ who, strikes, distance, state }: Victim, isBlast: boolean): object {
  const { name, known } = disclose(who);
  const count = (outcome: string): number => strikes.filter((strike) => strike.outcome === outcome).length;
  const hits = strikes.length - count("miss") - count("cover");
  const tally =
    strikes.length === 1
      ? say(hits ? "Attack.hit" : `Outcome.${strikes[0]!.outcome}`)
      : say("Attack.tally", { hits, cover: count("cover"), misses: count("miss") });
  return {
    summary: isBlast ? say("Attack.blast", { name, distance: figure(distance), hits }) : tally,
    lines: strikes.flatMap((strike) => strikeLine(strike, known)),
    state: state !== "active" && say("Attack.state", { name, state: say(`State.${state}`) }),
  };
}

export const attackCard = defineCard<AttackData>({
  type: "operativeAttack",
  title: ({ attacker, victims }, viewer) =>
    say("Attack.title", { attacker: disclose(attacker, viewer).name, target: disclose(victims[0].who, viewer).name }),
  speaker: ({ attacker }) => attacker,
  body: {
    template: "systems/bmd/templates/operatives/attack-card.hbs",
    context({ attacker, weapon, range, factors, chance, left, isBlast, view, victims }) {
      const silhouette = silhouetteOf(view.body, view.stance, view.facing);
      const isKnown = disclose(attacker).known;
      const terms = [
        say("Attack.terms", { weapon, range: figure(range) }),
        ...(isKnown
          ? [...factors.map(({ name }) => say(`Factor.${name}`)), say("Attack.chance", { chance: percent(chance) })]
          : []),
        ...(isKnown && left !== undefined ? [say("Attack.left", { left })] : []),
      ];
      return {
        terms: terms.join(" · "),
        frame: frameAround(silhouette, view.size, 30),
        size: view.size,
        drawing: drawBody(silhouette),
        screens: view.screens.map(screenBox),
        aim: inCentimetres(view.aim),
        marks: victims[0].strikes.map((strike) => ({ ...inCentimetres(strike), isHit: strike.part !== undefined })),
        victims: victims.map((victim) => victimView(victim, isBlast)),
      };
    },
  },
});
