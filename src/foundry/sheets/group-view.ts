import type { Step } from "../../engine/changes/changes.ts";
import { chanceOfFace, faceNeeded } from "../../engine/dice/pool.ts";
import { LIMITS } from "../../engine/limits.ts";
import { armorSchema, gearSchema, keywordsSchema, weaponSchema } from "../../engine/units/equipment.ts";
import { protectionOf, SCORES, scoresSchema, speedOf, TESTED_SCORES, TRAITS } from "../../engine/units/profile.ts";
import { groupSchema, standingIn, type Group, type Unit } from "../../engine/units/unit.ts";
import { currentRules } from "../settings.ts";
import { percent, t } from "../words.ts";
import { formFields, type FormField } from "./form-fields.ts";
import { kitOf, type KitLine } from "./kit-view.ts";
import { pipsOf } from "./pip-view.ts";

export const WEAPON_FIELDS = ["accuracy", "coverage", "lethality", "range", "charges"] as const;
export const ARMOR_FIELDS = ["protection", "speed"] as const;
export const GEAR_FIELDS = ["effect", "value", "charges"] as const;

function kitFields(rootId: string, group: Group, { type, index }: KitLine, at: Step[]): FormField[] {
  if (type === "armor")
    return Object.values(formFields(rootId, armorSchema, group.armor, ["name", ...ARMOR_FIELDS], [...at, "armor"]));
  if (type === "gear")
    return Object.values(
      formFields(rootId, gearSchema, group.gear[index]!, ["name", ...GEAR_FIELDS, "spent"], [...at, "gear", index]),
    );
  const weapon = group.weapons[index]!;
  const path = [...at, "weapons", index];
  return [
    ...Object.values(formFields(rootId, weaponSchema, weapon, ["name", ...WEAPON_FIELDS, "spent"], path)),
    ...Object.values(
      formFields(rootId, keywordsSchema, weapon.keywords, keywordsSchema.keyof().options, [...path, "keywords"]),
    ),
  ];
}

function editorOf(rootId: string, unit: Unit, group: Group, isLone: boolean): object {
  const at = ["groups", { id: group.id }];
  const keys = [
    ...(isLone ? [] : (["name"] as const)),
    "role",
    ...(group.role === "leader" ? (["leaderClass", "infamy"] as const) : []),
    ...(unit.scale === "infantry" ? [] : (["capacity"] as const)),
    "cost",
  ] as const;
  return {
    fields: formFields(rootId, groupSchema, group, keys, at),
    scores: formFields(rootId, scoresSchema, group.scores, SCORES, [...at, "scores"]),
    traits: TRAITS.map((trait) => ({ trait, held: group.traits.includes(trait) })),
    kit: kitOf(group).map((line) => ({ ...line, fields: kitFields(rootId, group, line, at) })),
    resizable: !isLone && !group.figure,
    most: LIMITS.figuresInUnit,
  };
}

/** One kind of figure on a sheet. Its editor is built only while it is open. */
export function groupView(
  rootId: string,
  unit: Unit,
  group: Group,
  { editing, isLone }: { editing: boolean; isLone: boolean },
): object {
  const rules = currentRules();
  const tests = TESTED_SCORES.map((score) => {
    const value = group.scores[score];
    const label = t("Unit.test", {
      score: t(`Field.${score}.label`),
      value,
      chance: percent(chanceOfFace(faceNeeded(value, rules))),
    });
    return { score, value, label };
  });
  const role =
    group.leaderClass === "none" ? t(`Field.role.${group.role}`) : t(`Field.leaderClass.${group.leaderClass}`);
  return {
    id: group.id,
    name: group.name,
    figure: group.figure,
    standing: standingIn(group),
    count: group.members.length,
    tags: [
      ...(group.role === "troop" ? [] : [{ label: role }]),
      ...group.traits.map((trait) => ({ label: t(`Trait.${trait}.label`), hint: t(`Trait.${trait}.hint`) })),
    ],
    pips: pipsOf(group),
    tests,
    protection: protectionOf(group),
    speed: speedOf(group),
    kit: kitOf(group),
    editor: editing && editorOf(rootId, unit, group, isLone),
  };
}
