import { D10, successesOf, type Throw } from "../../engine/dice/pool.ts";
import { t } from "../words.ts";

const MOST_FACES_LISTED = 120;

/** What `{{> bmd.throw}}` draws. A large throw is a count of each face. */
export function throwView(label: string, thrown: Throw): object {
  const { need, faces } = thrown;
  const tally = (): { text: string; success: boolean }[] =>
    Array.from({ length: D10 }, (_, index) => {
      const face = D10 - index;
      return {
        text: t("Pool.tally", { face, count: faces.filter((rolled) => rolled === face).length }),
        success: face >= need,
      };
    });
  return {
    label,
    result: t("Pool.result", { successes: successesOf(thrown), count: faces.length, need }),
    faces: faces.length > MOST_FACES_LISTED ? tally() : faces.map((face) => ({ text: face, success: face >= need })),
  };
}
