import { Refusal } from "../../../engine/refusal.ts";
import { figureCount, type Unit } from "../../../engine/units/unit.ts";
import { actorAt, unitOf } from "../../models/units.ts";
import { t } from "../../words.ts";
import type { Destination } from "../desk.ts";
import { membersOf } from "../members.ts";
import type { Asking } from "./order-window.ts";

export const askLabel = (key: string, data?: Record<string, string | number>): string => t(`Force.ask.${key}`, data);

export function unitChoice(actor: Actor.Implementation) {
  const label = askLabel("unitOf", { name: actor.name, count: figureCount(unitOf(actor)) });
  return { key: actor.uuid, label, value: actor.uuid };
}

interface Wanted {
  scale: Unit["scale"];
  /** The UUID of the unit to suggest, or blank to suggest a new one. */
  first: string;
  except?: string;
}

export function askDestination({ ask, force }: Asking, { scale, first, except }: Wanted): Destination {
  const members = membersOf(force).filter((member) => member.type === "unit");
  const units = members.filter((member) => member.isOwner && member.uuid !== except && unitOf(member).scale === scale);
  const choices = [...units.map(unitChoice), { key: "new", label: askLabel("newUnit"), value: "" }];
  const unit = ask.choice(
    "into",
    askLabel("into"),
    choices.toSorted((a, b) => Number(b.value === first) - Number(a.value === first)),
  );
  const suggested = askLabel("unitName", { number: members.length + 1 });
  return { unit, name: unit ? "" : ask.text("name", askLabel("name"), suggested) };
}

/** Which figures of a unit, and how many. The count is asked anew for each group. */
export function askFigures(
  { ask }: Asking,
  uuid: string,
  suggested: "all" | "one",
  isFit = (_group: Unit["groups"][number]) => true,
) {
  const groups = unitOf(actorAt(uuid)).groups.filter(isFit);
  if (groups.length === 0) throw new Refusal("NobodyChosen");
  const group = ask.choice(
    "group",
    askLabel("group"),
    groups.map((value) => ({ key: value.id, label: `${value.name} × ${value.members.length}`, value })),
  );
  const max = group.members.length;
  const initial = suggested === "all" ? max : 1;
  const count = max > 1 ? ask.number(`count-${group.id}`, askLabel("count"), { initial, min: 1, max }) : 1;
  return { group, detail: { unit: uuid, group: group.id, count } };
}
