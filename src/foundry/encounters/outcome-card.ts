import { defineCard } from "../chat/card-types.ts";
import { t } from "../words.ts";
import { clearBattlefield } from "./clear-battlefield.ts";
import type { OutcomeData } from "./encounter-data.ts";

export const outcomeCard = defineCard<OutcomeData>({
  type: "encounterOutcome",
  title: ({ kind, force, isPublic }, viewer) =>
    isPublic || viewer?.isGM ? t(`Encounter.outcome.${kind}`, { force: force.name }) : t("Encounter.unseen"),
  body: {
    template: "systems/bmd/templates/encounters/outcome.hbs",
    context: ({ kind, range = 0, sceneId = "" }) => ({
      line: t(`Encounter.next.${kind}`, { range }),
      hasScene: game.user.isGM && game.scenes.has(sceneId),
    }),
  },
  actions: {
    view: ({ sceneId = "" }) => game.scenes.get(sceneId)?.view(),
    clear: ({ sceneId = "" }) => clearBattlefield.ask({ sceneId }),
  },
});
