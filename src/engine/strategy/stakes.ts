import * as z from "zod";
import type { Battle, Fighter } from "../battle/state.ts";
import type { Encounter, Occasion } from "../encounters/encounter.ts";
import { MILITARY_ENTRIES } from "../encounters/faction-table.ts";
import { sameHex } from "../hex/hex.ts";
import { areOpposed } from "../sector/allegiance.ts";
import { holderOf } from "../sector/location.ts";
import type { Draft } from "../war/draft.ts";
import type { War } from "../war/war.ts";
import { killTarget, raiseAlert, takeCenter, wearDown } from "./conquest.ts";
import { weakenArmy } from "./siege.ts";
import { type Army, GARM } from "./state.ts";

/** Less than this is too little of a swarm to matter. */
const TELLING_ENTRY = MILITARY_ENTRIES.indexOf("Platoon 2");

/** What a battle can change in the war. It is fixed when the battle is set up. */
export interface Stakes {
  location: string;
  force: string;
  faction: string;
  /** The Force's side in the battle. */
  side: number;
  /** The Influence Center that it attacks or defends. */
  center?: string;
  isDefence: boolean;
  /** The fighter who is the High-Value Target. */
  target?: string;
  /** Those whom it fights would tell the ruler. */
  mayAlert: boolean;
  /** They are a telling part of a Garm swarm. */
  isSwarm: boolean;
}

const CENTER_FATES = ["unchanged", "held", "wrecked", "lost"] as const;

export const verdictSchema = z.object({
  isTargetDead: z.boolean(),
  center: z.enum(CENTER_FATES),
  isAlerted: z.boolean(),
  isSwarmHurt: z.boolean(),
});

export type Verdict = z.infer<typeof verdictSchema>;

export function stakesOf(
  { location, zone, faction, opponent }: Occasion,
  { center: attacked, met }: Encounter,
  fighters: Pick<Stakes, "force" | "side" | "target">,
): Stakes {
  const enemy = met?.source === "wild" ? undefined : (met?.faction ?? opponent);
  const isRulers = enemy !== undefined && !areOpposed(enemy, location.influence);
  const defended = location.influenceCenters.find(
    (center) => isRulers && sameHex(center.zone, zone) && center.holder && !areOpposed(center.holder, faction),
  );
  const center = attacked ?? defended;
  return {
    location: location.id,
    faction,
    ...fighters,
    ...(center && { center: center.id }),
    isDefence: !attacked && defended !== undefined,
    mayAlert: isRulers && areOpposed(faction, location.influence) && location.influence !== GARM,
    isSwarm: enemy === GARM && MILITARY_ENTRIES.findIndex((entry) => entry === met?.entry) >= TELLING_ENTRY,
  };
}

function swarmAt(war: War, location: string): Army | undefined {
  return war.armies.values().find((army) => army.faction === GARM && army.location === location && !army.voyage);
}

const hasFled = ({ status, leftByChoice }: Fighter): boolean => status === "routed" || leftByChoice;

/**
 * What the battle came to, for the referee to confirm. A target who is still there when his side is beaten is cornered.
 * Only a victory that leaves no survivor keeps the ruler from hearing of it.
 */
export function judge(stakes: Stakes, fighters: Battle["fighters"], winner: number): Verdict {
  const isWon = winner === stakes.side;
  const isLost = !isWon && winner >= 0;
  const target = fighters.find(({ id }) => id === stakes.target);
  const isSilent = fighters.every(({ side, status }) => side === stakes.side || status === "destroyed");
  const fate = stakes.isDefence ? isLost && "lost" : isWon && "held";
  return {
    isTargetDead: target !== undefined && (target.status === "destroyed" || (isWon && !hasFled(target))),
    center: (stakes.center && fate) || "unchanged",
    isAlerted: stakes.mayAlert && !isSilent,
    isSwarmHurt: stakes.isSwarm && isWon,
  };
}

/** The Location may have changed since the battle began, so each part is done only if it still can be. */
export function recordVerdict(draft: Draft, stakes: Stakes, verdict: Verdict): void {
  const { war, rules } = draft;
  const { location: id, force, faction } = stakes;
  const location = war.locations.get(id);
  if (!location) return;
  const center = location.influenceCenters.find((candidate) => candidate.id === stakes.center);
  const isEnemys = center && areOpposed(holderOf(center, location), faction);
  if (center && verdict.isTargetDead) killTarget(draft, id, center.id, force);
  if (isEnemys && verdict.center === "wrecked") wearDown(draft, id, rules.conquest.raidDrop, "raid", force);
  if (isEnemys && verdict.center === "held") takeCenter(draft, id, center.id, faction, force);
  if (center?.holder && verdict.center === "lost") takeCenter(draft, id, center.id, location.influence);
  const swarm = verdict.isSwarmHurt && swarmAt(war, id);
  if (swarm) weakenArmy(draft, swarm, 1, "battle");
  else if (verdict.isSwarmHurt && location.influence === GARM) wearDown(draft, id, 1, "battle", force);
  if (verdict.isAlerted && areOpposed(war.locations.get(id)!.influence, faction)) raiseAlert(draft, id, force);
}
