import { formatBonus } from "../../engine/dice/pool.ts";
import { hasCharge, type Armor, type Gear, type ItemType, type Weapon } from "../../engine/units/equipment.ts";
import type { Profile } from "../../engine/units/profile.ts";
import { t } from "../words.ts";

type Stats<Thing> = Omit<Thing, "name" | "spent">;

export function weaponSummary({ accuracy, coverage, lethality, range, keywords }: Stats<Weapon>): string {
  const stats = t("Kit.weapon", { accuracy: formatBonus(accuracy), coverage, lethality: formatBonus(lethality) });
  const words = Object.entries(keywords)
    .filter(([, value]) => value)
    .map(([keyword, value]) => [t(`Field.${keyword}.label`), ...(value === true ? [] : [value])].join(" "));
  return [stats, ...(keywords.assault ? [] : [t("Kit.range", { range })]), ...words].join(" · ");
}

export function armorSummary({ protection, speed }: Stats<Armor>): string {
  return [
    t("Kit.protection", { protection }),
    ...(speed === 0 ? [] : [t("Kit.speed", { speed: formatBonus(speed) })]),
  ].join(" · ");
}

export function gearSummary({ effect, value }: Stats<Gear>): string {
  return effect === "none" ? "" : `${t(`Field.effect.${effect}`)} ${value}`;
}

export interface KitLine {
  type: ItemType;
  index: number;
  name: string;
  summary: string;
  charges?: string;
  spent?: boolean;
}

function chargesOf(thing: Weapon | Gear): Pick<KitLine, "charges" | "spent"> {
  if (thing.charges === 0) return {};
  return {
    charges: t("Kit.charges", { left: Math.max(0, thing.charges - thing.spent), charges: thing.charges }),
    spent: !hasCharge(thing),
  };
}

export function kitOf({ weapons, armor, gear }: Profile): KitLine[] {
  const worn = armor.name || armor.protection > 0 ? [armor] : [];
  return [
    ...weapons.map((weapon, index): KitLine => ({
      type: "weapon",
      index,
      name: weapon.name,
      summary: weaponSummary(weapon),
      ...chargesOf(weapon),
    })),
    ...worn.map((suit): KitLine => ({ type: "armor", index: 0, name: suit.name, summary: armorSummary(suit) })),
    ...gear.map((piece, index): KitLine => ({
      type: "gear",
      index,
      name: piece.name,
      summary: gearSummary(piece),
      ...chargesOf(piece),
    })),
  ];
}
