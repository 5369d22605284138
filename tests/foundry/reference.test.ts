import { expect, test } from "vitest";
import words from "../../lang/en/reference.json" with { type: "json" };
import { spansOf } from "../../src/foundry/reference/passage.ts";

const read = (text, overrides = {}) =>
  spansOf(text, overrides)
    .map((span) => ("words" in span ? span.words : span.figure))
    .join("");

test("every number that the reference asks for is a rule", () => {
  const asked = JSON.stringify(words).match(/(?<="text":").*?(?="\})/g)!;
  expect(asked.length).toBeGreaterThan(40);
  expect(asked.map((text) => read(text)).filter((text) => /[{}]/.test(text))).toEqual([]);
});

test("numbers take their form, and follow the referee's overrides", () => {
  const text = "{test.target}, {+protection.lightCover}, {+forceSize.large}, {%casualties.halfStrength}";
  expect(read(text)).toBe("10, +1, −1, 50%");
  expect(read(text, { "protection.lightCover": 3, "casualties.halfStrength": 0.25 })).toBe("10, +3, −1, 25%");
});
