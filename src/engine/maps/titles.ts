import { hexName } from "../hex/hex.ts";
import type { KnownLocation, KnownSystem } from "../war/discovery.ts";
import type { Words } from "./pen.ts";

export function systemTitle({ name, hex }: KnownSystem, words: Words): string {
  return name ?? words("Map.unknownSystem", { hex: hexName(hex) });
}

export function locationTitle(location: KnownLocation, words: Words): string {
  return location.name ?? words(`Map.unknown${location.class}`);
}

export function starText({ star, focus }: KnownSystem, words: Words): string {
  if (!star || !focus) return words("Map.unknownStar");
  return words("Map.star", { star: words(`Field.star.${star}`), focus: words(`Field.focus.${focus}`) });
}

export function classText(location: KnownLocation, words: Words): string {
  return words("Map.class", { class: words(`Field.class.${location.class}`), size: location.size });
}
