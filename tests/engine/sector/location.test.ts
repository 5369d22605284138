import { describe, expect, test } from "vitest";
import { DEFAULT_RULES as RULES } from "../../../src/engine/rules/rules.ts";
import { encounterTable, faceRanges } from "../../../src/engine/sector/encounter-table.ts";
import { needsBreather } from "../../../src/engine/sector/habitat.ts";
import { secLevelAt, secLevelsOf, secTierOf } from "../../../src/engine/sector/security.ts";
import { REDWOOD, STERRATA } from "./examples.ts";

const printed = (location, tier) =>
  faceRanges(encounterTable(location, tier, RULES).map(({ name }) => name))
    .map(({ faces, name }) => `${faces} ${name}`)
    .join(", ");

describe("Redwood", () => {
  test("SecLevels fall away from its two Influence Centers", () => {
    expect(secLevelsOf(REDWOOD).map((row) => row.join(""))).toEqual([
      "123432",
      "123332",
      "122221",
      "233321",
      "234321",
      "223221",
    ]);
  });

  test("[2, 3] is SecLevel 2, so it takes the Low table", () => {
    expect(secLevelAt(REDWOOD, [2, 3])).toBe(2);
    expect(printed(REDWOOD, secTierOf(2, RULES))).toBe("1–4 Dhross, 5–7 Wild, 8–10 Terran");
  });

  test("higher security leaves less room for wildlife", () => {
    expect(printed(REDWOOD, "medium")).toBe("1–5 Dhross, 6–7 Wild, 8–10 Terran");
    expect(printed(REDWOOD, "high")).toBe("1–7 Dhross, 8–10 Terran");
  });

  test("a Garm invasion takes three entries from the Influence", () => {
    expect(printed({ ...REDWOOD, garmInvasion: true }, "low")).toBe("1 Dhross, 2–4 Wild, 5–7 Terran, 8–10 Garm");
  });

  test("Terrans breathe there unaided, and the Dhross do not", () => {
    expect(["Crusaders", "Dhross", "Garm"].map((faction) => needsBreather(faction, REDWOOD))).toEqual([
      false,
      true,
      false,
    ]);
    expect(needsBreather("Dhross", { atmosphere: "Basic" })).toBe(false);
  });
});

describe("Sterrata", () => {
  test("the lab is SecLevel 4, C1 is 2 and A6 is 0", () => {
    expect(
      [
        [1, 1],
        [3, 1],
        [1, 6],
      ].map((zone) => secLevelAt(STERRATA, zone)),
    ).toEqual([4, 2, 0]);
  });

  test("a SecLevel 2 Zone has four Yazimfa entries, three Wild and three Terran", () => {
    expect(printed(STERRATA, "low")).toBe("1–4 Yazimfa, 5–7 Wild, 8–10 Terran");
  });
});

test("the tiers break between 2 and 3, and between 6 and 7", () => {
  expect([0, 2, 3, 6, 7, 10].map((level) => secTierOf(level, RULES))).toEqual([
    "low",
    "low",
    "medium",
    "medium",
    "high",
    "high",
  ]);
});

test.each([
  [{ biosphere: "Megafauna" }, "low", "1–3 Dhross, 4–7 Wild, 8–10 Terran"],
  [{ biosphere: "Megafauna" }, "high", "1–6 Dhross, 7 Wild, 8–10 Terran"],
  [{ biosphere: "Flora" }, "medium", "1–5 Dhross, 6–7 Wild, 8–10 Terran"],
  [{ biosphere: "Barren", popType: "Dhross" }, "high", "1–10 Dhross"],
  [{ influence: "Collaborators" }, "high", "1–10 Collaborators"],
])("Redwood with %j at %s security", (changes, tier, table) => {
  expect(printed({ ...REDWOOD, ...changes }, tier)).toBe(table);
});
