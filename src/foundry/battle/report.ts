import type { BattleEvent } from "../../engine/battle/events.ts";
import { NOBODY } from "../../engine/battle/state.ts";
import { D10 } from "../../engine/dice/pool.ts";
import type { Outcome } from "../actions/request.ts";
import { defineCard } from "../chat/card-types.ts";
import { disclose, mentionOf, type Mention, type Viewer } from "../disclosure.ts";
import { findActor } from "../models/units.ts";
import { t } from "../words.ts";
import type { Draft } from "./drafting.ts";
import { isHidden } from "./theatre.ts";

/** More dice than this are a simulation, and not a roll to show. */
const MOST_DICE_SHOWN = 60;

/** An event with its units and side named, as a card remembers it. */
export interface Line extends Omit<BattleEvent, "who" | "whom" | "side"> {
  who?: Mention;
  whom?: Mention;
  side?: string;
  /** It tells of a hidden unit. */
  isSecret?: boolean;
}

const UNKNOWN: Mention = { uuid: "", name: "", alias: "", scouted: false };

export function linesOf(draft: Draft, events: readonly BattleEvent[] = draft.field.log ?? []): Line[] {
  const { troops, battle } = draft.field;
  const mention = (index: number): Mention => {
    const actor = findActor(troops[index]!.fighter.id);
    if (!actor) return { ...UNKNOWN, name: t("Unit.unidentified"), alias: t("Unit.unidentified") };
    const known = mentionOf(actor);
    return { ...known, scouted: known.scouted || troops[index]!.unit.scouted };
  };
  const staysHidden = (index: number | undefined): boolean => {
    const troop = troops[index ?? NOBODY];
    return troop !== undefined && isHidden(draft, troop) && troop.fighter.exposed === draft.exposed[troop.index];
  };
  return events.map(({ who, whom, side, ...event }) => ({
    ...event,
    ...(who !== undefined && { who: mention(who) }),
    ...(whom !== undefined && { whom: mention(whom) }),
    side: battle.sides[side ?? NOBODY]?.name ?? "",
    isSecret: staysHidden(who) || staysHidden(whom),
  }));
}

function sentenceOf({ type, who, whom, side = "", amount = 0, hp = 0 }: Line, viewer: Viewer): string {
  const nameOf = (mention?: Mention): string => (mention ? disclose(mention, viewer).name : "");
  return t(`Battle.event.${type}`, { who: nameOf(who), whom: nameOf(whom), side, amount, hp });
}

/** The face that a test needed, and the HP that a unit lost, would give away the scores of one that is not scouted. */
function detailOf({ type, who, whom, face, need, hp, figures }: Line): string {
  const isKnown = (mention?: Mention): boolean => !mention || disclose(mention).known;
  const parts: string[] = [];
  if (face && need && isKnown(who) && isKnown(whom)) parts.push(t("Battle.detail.test", { face, need }));
  else if (face) parts.push(t("Battle.detail.roll", { face }));
  if (figures !== undefined) {
    const showsHp = hp !== figures && isKnown(type === "spilled" ? who : (whom ?? who));
    parts.push(t(showsHp ? "Battle.detail.lossWithHp" : "Battle.detail.loss", { figures, hp: hp ?? 0 }));
  }
  return parts.join(" ");
}

const seenBy = (lines: readonly Line[], viewer: Viewer): Line[] =>
  lines.filter((line) => viewer?.isGM || !line.isSecret);

/** The lines that this user may read, as text. */
export function linesText(lines: readonly Line[]): string[] {
  return seenBy(lines, game.user).map((line) => `${sentenceOf(line, game.user)} ${detailOf(line)}`.trim());
}

/** With no heading, the first line is the card's title. */
const battleCard = defineCard<{ heading?: string; lines: Line[] }>({
  type: "battle",
  title({ heading, lines }, viewer) {
    const [first] = seenBy(lines, viewer);
    return heading || !first ? t(`Battle.heading.${heading ?? "quiet"}`) : sentenceOf(first, viewer);
  },
  speaker: ({ heading, lines }) => (heading ? undefined : seenBy(lines, null)[0]?.who),
  body: {
    template: "systems/bmd/templates/battle/card.hbs",
    context({ heading, lines }) {
      const [first] = seenBy(lines, game.user);
      const text = linesText(lines);
      return heading ? { lines: text } : { detail: first && detailOf(first), lines: text.slice(1) };
    },
  },
});

/** Moves and bare changes of turn go to the action log, and stay out of chat. */
export function reportOf(lines: Line[], faces: readonly number[], heading?: string): Outcome {
  const isRoutine = !heading && seenBy(lines, null).every(({ type }) => type === "moved" || type === "turnEnded");
  const dice = faces.length > 0 ? [{ sides: D10, faces: faces.slice(0, MOST_DICE_SHOWN) }] : [];
  const told = isRoutine ? lines : lines.filter(({ type }) => type !== "turnEnded");
  return { card: battleCard({ lines: told, ...(heading && { heading }) }), dice, quiet: isRoutine };
}
