import type { RequestContext } from "../../actions/request.ts";
import { appendedIn, appendToWar } from "../../campaign/append.ts";
import type { Note } from "../../chat/note-card.ts";
import { actorAt } from "../../models/units.ts";
import { isOurs } from "../members.ts";

/** The war credits a deed to the Force that began the battle. Those who fought beside it gain the same Infamy. */
export function shareInfamy(forces: string[], context: RequestContext): Note[] {
  const ours = forces.map(actorAt).filter(isOurs);
  const deeds = appendedIn(context).flatMap((event) =>
    event.type === "rewarded" && event.infamy && ours.some(({ uuid }) => uuid === event.force)
      ? { doer: event.force, infamy: event.infamy }
      : [],
  );
  return deeds.flatMap(({ doer, infamy }) =>
    ours
      .filter(({ uuid }) => uuid !== doer)
      .map(({ uuid, name }) => {
        appendToWar(context, [{ type: "rewarded", force: uuid, infamy }]);
        return { key: "Aftermath.card.sharedInfamy", data: { name, infamy } };
      }),
  );
}
