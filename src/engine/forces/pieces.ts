import { carriedArmor, carriedGear, carriedWeapon, type Entry, type Stock } from "../stock/stock.ts";
import type { Armor, Gear, ItemType, Weapon } from "../units/equipment.ts";
import type { Profile } from "../units/profile.ts";
import { equip } from "../units/roster.ts";

export const PIECE_TYPES = ["weapon", "armor", "gear"] as const;

export type Thing = Weapon | Armor | Gear;

/** Equipment of any type. */
export interface Piece {
  type: ItemType;
  thing: Thing;
}

export interface PieceName {
  type: ItemType;
  name: string;
}

function pieceOf(type: ItemType, item: Pick<Entry<object>, "name" | "system">): Piece {
  return { type, thing: { weapon: carriedWeapon, armor: carriedArmor, gear: carriedGear }[type](item) };
}

export function piecesIn({ weapons, armors, gear }: Stock): Piece[] {
  return [
    ...weapons.map((entry) => pieceOf("weapon", entry)),
    ...armors.map((entry) => pieceOf("armor", entry)),
    ...gear.map((entry) => pieceOf("gear", entry)),
  ];
}

/** They are the profile's own objects, not copies. */
export function carriedBy({ weapons, armor, gear }: Profile): Piece[] {
  return [
    ...weapons.map((thing): Piece => ({ type: "weapon", thing })),
    ...(armor.name ? [{ type: "armor" as const, thing: armor }] : []),
    ...gear.map((thing): Piece => ({ type: "gear", thing })),
  ];
}

export function findPiece<Found extends Piece>(pieces: readonly Found[], { type, name }: PieceName): Found | undefined {
  return pieces.find((piece) => piece.type === type && piece.thing.name === name);
}

export const nameOf = ({ type, thing }: Piece): PieceName => ({ type, name: thing.name });

export function putOn(profile: Profile, { type, thing }: Piece): void {
  equip(profile, type, { name: thing.name, system: thing });
}

export function takeOff(profile: Profile, { thing }: Piece): void {
  profile.weapons = profile.weapons.filter((weapon) => weapon !== thing);
  profile.gear = profile.gear.filter((gear) => gear !== thing);
  if (profile.armor === thing) profile.armor = carriedArmor({ name: "", system: {} });
}

export function isPsionic({ thing }: Piece): boolean {
  return "keywords" in thing && thing.keywords.psionic;
}

export function hasEffect({ thing }: Piece, effect: Gear["effect"]): boolean {
  return "effect" in thing && thing.effect === effect;
}

/** In ISC, with its equipment. */
export function worthOf(profile: Profile): number {
  return carriedBy(profile).reduce((total, { thing }) => total + thing.cost, profile.cost);
}
