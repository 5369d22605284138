import { expect, test } from "vitest";
import { TARGETS } from "../../../scripts/fight-balance/targets.ts";

test.each(TARGETS)("$situation: $aim", (target) => {
  const [found, isMet] = target.measure(750);
  expect(isMet, found).toBe(true);
});
