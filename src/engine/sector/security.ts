import { type Hex, hexDistance } from "../hex/hex.ts";
import type { Rules } from "../rules/rules.ts";
import type { Location } from "./location.ts";

export const SEC_TIERS = ["low", "medium", "high"] as const;
export type SecTier = (typeof SEC_TIERS)[number];

type Secured = Pick<Location, "secLevel" | "influenceCenters">;

/** The Location's SecLevel, less the distance to the nearest Influence Center. */
export function secLevelAt({ secLevel, influenceCenters }: Secured, zone: Hex): number {
  const nearest = Math.min(...influenceCenters.map((center) => hexDistance(center.zone, zone)));
  return Math.max(0, secLevel - nearest);
}

/** Rows of columns. */
export function secLevelsOf(location: Secured & Pick<Location, "size">): number[][] {
  const places = Array.from({ length: location.size }, (_, index) => index + 1);
  return places.map((row) => places.map((column) => secLevelAt(location, [column, row])));
}

export function secTierOf(secLevel: number, { security }: Rules): SecTier {
  if (secLevel >= security.highFrom) return "high";
  return secLevel >= security.mediumFrom ? "medium" : "low";
}
