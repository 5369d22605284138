import { reachOf } from "../../attack/plan.ts";
import { FIRE_MODES, type FireMode } from "../../attack/situation.ts";
import type { Point } from "../../body/silhouette.ts";
import type { Weapon } from "../../kit/items.ts";
import { distance, isFighting, type Fight, type Fighter } from "../fight.ts";
import { secondsToFire, weaponInHand } from "../fire/aiming.ts";
import { caughtBy } from "../fire/blasts.ts";
import { bystandersOf } from "../fire/strays.ts";
import { sees } from "../fog/contacts.ts";
import { lineOfFire } from "../ground/sight-lines.ts";
import { canConcentrate, handsLeft, ROUNDING, slowed } from "../turns/timeline.ts";
import { act } from "./acts.ts";
import { isUsableGun } from "./roles.ts";

/** A body's width, and how near the line of fire a comrade is in it, in metres. */
const BODY_WIDTH = 0.45;
const IN_THE_WAY = 0.5;
/** More than a turn can hold. */
const MOST_SHOTS = 30;

export function readyGun(fight: Fight, fighter: Fighter): void {
  const held = weaponInHand(fighter);
  const gun =
    held && isUsableGun(fighter, held) ? held : fighter.operative.weapons.find((one) => isUsableGun(fighter, one));
  if (gun && gun !== held) act(fight, { kind: "swap", weapon: gun.id });
  if (gun && gun.capacity > 0 && gun.rounds === 0) act(fight, { kind: "reload", weapon: gun.id });
}

/** A rough chance for each round, times the rounds a second. It only has to rank the modes. */
function bestMode(fight: Fight, fighter: Fighter, weapon: Weapon, target: Fighter, shown: number): FireMode {
  const { spread: by, reach } = fight.rules;
  const skill = Math.max(fighter.operative.skills.firearms, fighter.operative.skills.heavyWeapons);
  const spread = ((weapon.spread / 2000) * distance(fighter, target)) / (by.base + by.perSkill * skill);
  const size = (BODY_WIDTH * target.height * shown) / (2 * Math.PI * spread * spread);
  const time = handsLeft(fight.turn) + ROUNDING;
  let [best, most]: [FireMode, number] = ["snap", 0];
  for (const mode of FIRE_MODES) {
    const seconds = slowed(fight, fighter, secondsToFire(fight, fighter, weapon, mode));
    if (seconds > time || (mode === "burst" && !weapon.automatic)) continue;
    if (mode === "aimed" && (fighter.suppressed || !canConcentrate(fighter))) continue;
    const widens = mode === "snap" ? 1 : mode === "burst" ? by.burst : by.aimed / weapon.scope;
    const rounds = mode === "burst" ? reach.burstRounds : 1;
    // With a last few rounds, each has to count.
    const cost = weapon.capacity > 0 && weapon.rounds <= reach.burstRounds ? rounds : seconds;
    const worth = (rounds * -Math.expm1(-size / (widens * widens))) / cost;
    if (worth > most) [best, most] = [mode, worth];
  }
  return best;
}

function isMasked(fight: Fight, fighter: Fighter, target: Fighter): boolean {
  return bystandersOf(fight, fighter, target, 0).some(
    (near) =>
      near.depth < 1 &&
      Math.abs(near.aside) < IN_THE_WAY &&
      near.fighter.side === fighter.side &&
      isFighting(near.fighter),
  );
}

/** The easiest of those it sees, with no comrade in the way. */
function bestTarget(fight: Fight, fighter: Fighter, threats: readonly Fighter[]): Fighter | undefined {
  let best: Fighter | undefined;
  let most = 0;
  for (const target of threats) {
    if (!isFighting(target) || !sees(fighter, target)) continue;
    const size = target.height / distance(fighter, target);
    const worth = size > most ? size * lineOfFire(fight, fighter, target) : 0;
    if (worth > most && !isMasked(fight, fighter, target)) [best, most] = [target, worth];
  }
  return best;
}

/** Fires for as long as there is time and a target. */
export function shootAt(fight: Fight, fighter: Fighter, threats: readonly Fighter[]): void {
  let target: Fighter | undefined;
  for (let shots = 0; shots < MOST_SHOTS && fight.turn.hands < fight.turn.budget; shots++) {
    let shown = target && isFighting(target) ? lineOfFire(fight, fighter, target) : 0;
    if (shown === 0) target = bestTarget(fight, fighter, threats);
    const weapon = weaponInHand(fighter);
    if (!target || !weapon) return;
    shown ||= lineOfFire(fight, fighter, target);
    if (weapon.capacity > 0 && weapon.rounds === 0) readyGun(fight, fighter);
    if (!act(fight, { kind: "shoot", target: target.id, mode: bestMode(fight, fighter, weapon, target, shown) }))
      return;
  }
}

/** Only where neither it nor a comrade would be caught. */
export function bombard(fight: Fight, fighter: Fighter, { x, y }: Point): boolean {
  const to = { x, y };
  const range = distance(fighter, to);
  const weapon = fighter.operative.weapons.find(
    (one) =>
      one.pellets > 0 &&
      one.blast > 0 &&
      one.effect === "none" &&
      range <= reachOf(fighter.operative, one, fight.rules),
  );
  if (!weapon || caughtBy(fight, weapon, to).some(({ side }) => side === fighter.side)) return false;
  if (weapon.capacity > 0 && weapon.rounds === 0) act(fight, { kind: "reload", weapon: weapon.id });
  return act(fight, { kind: "throw", weapon: weapon.id, to });
}
