import { formatPool, successesOf, type Throw } from "../../engine/dice/pool.ts";
import type { VolleyFile } from "../../engine/files/volley-file.ts";
import { hpLeft, standingIn, type Unit } from "../../engine/units/unit.ts";
import type { VolleyLog } from "../../engine/volley/volley.ts";
import { formatTable } from "./table.ts";

const MOST_FACES = 20;
const MOST_PIPS = 40;

function facesText(faces: readonly number[]): string {
  return faces.length > MOST_FACES ? `${faces.slice(0, MOST_FACES).join(" ")} …` : faces.join(" ");
}

/** Every die that was rolled, step by step. */
export function diceTable({ volley: { plan }, shooters }: VolleyFile, { throws, tests }: VolleyLog): string {
  const attackRow = (thrown: Throw, index: number) => {
    const [salvo, shooter] = [plan.salvos[index], shooters[index]];
    const bonus = salvo?.accuracy ?? plan.pools[index - plan.salvos.length]?.lethality ?? 0;
    const step = shooter
      ? `Accuracy: ${[shooter.group.name, shooter.weapon.name].filter(Boolean).join(", ")}`
      : "Lethality";
    return [step, formatPool({ count: thrown.faces.length, bonus }), successesOf(thrown), facesText(thrown.faces)];
  };
  const defenceRow = (step: string, faces: number[], passed: string) =>
    faces.length > 0
      ? [[step, `P${faces.length}`, tests.filter(({ outcome }) => outcome === passed).length, facesText(faces)]]
      : [];
  return formatTable([
    ["Step", "Pool", "Passed", "Faces"],
    ...throws.flatMap((thrown, index) => (thrown.faces.length > 0 ? [attackRow(thrown, index)] : [])),
    ...defenceRow(
      "Toughness",
      tests.map(({ toughness }) => toughness),
      "held",
    ),
    ...defenceRow(
      "Wound",
      tests.flatMap(({ wound }) => wound ?? []),
      "wounded",
    ),
  ]);
}

export function survivorsTable({ groups }: Unit): string {
  return formatTable([
    ["Figure", "Left", "Of", "● whole  ◐ wounded  × eliminated"],
    ...groups.map((group) => {
      const pips = group.members.map((member) => (hpLeft(group, member) === 0 ? "×" : member.wounds > 0 ? "◐" : "●"));
      return [group.name, standingIn(group), pips.length, pips.length > MOST_PIPS ? "" : pips.join("")];
    }),
  ]);
}
