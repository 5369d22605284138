import { hpLeft, type Group } from "../../engine/units/unit.ts";
import { t } from "../words.ts";

export interface Pip {
  member: number;
  state: "unhurt" | "wounded" | "out";
  /** Its HP, unless one is all that it can have. */
  text: string;
  label: string;
}

export function pipsOf(group: Group): Pip[] {
  const full = group.scores.hp;
  return group.members.map((figure, member) => {
    const hp = hpLeft(group, figure);
    const state = hp === 0 ? "out" : hp < full ? "wounded" : "unhurt";
    const text = hp === 0 ? "×" : full > 1 ? String(hp) : "";
    return { member, state, text, label: t(`Pip.${state}`, { name: group.name, number: member + 1, hp, full }) };
  });
}
