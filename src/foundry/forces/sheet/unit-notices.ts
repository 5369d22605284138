import { infamyLevel, leadersIn } from "../../../engine/forces/infamy.ts";
import { canFight, unitOf } from "../../models/units.ts";
import { currentRules } from "../../settings.ts";
import { renderTemplate } from "../../templates.ts";
import { t } from "../../words.ts";
import { forceTemplate } from "../draft-window.ts";
import { forceOf } from "../members.ts";
import { refreshRequest, staleLines } from "../stale-copies.ts";

/** On a unit's or a figure's sheet: its Force, its leaders' levels, and the offer to refresh changed stock. */
export async function drawUnitNotices(actor: Actor.Implementation, sheet: HTMLElement): Promise<void> {
  if (!canFight(actor) || actor.pack || !actor.testUserPermission(game.user, "OBSERVER")) return;
  const force = forceOf(actor);
  const ranks = leadersIn(unitOf(actor)).map(({ leaderClass, infamy }) =>
    t("Force.rank", { leaderClass: t(`Field.leaderClass.${leaderClass}`), level: infamyLevel(infamy, currentRules()) }),
  );
  const context = { force: force?.visible && force.name, ranks, stale: actor.isOwner ? staleLines(actor) : [] };
  const html = await renderTemplate(forceTemplate("unit-notices"), context);
  sheet.querySelector(".bmd-unit-notices")?.remove();
  if (!context.force && ranks.length + context.stale.length === 0) return;
  sheet.querySelector(".bmd-roster")?.insertAdjacentHTML("beforebegin", html);
  sheet.querySelector("[data-open-force]")?.addEventListener("click", () => void force?.sheet?.render(true));
  sheet
    .querySelector("[data-action=refreshStock]")
    ?.addEventListener("click", () => void refreshRequest.send({ actor: actor.uuid }));
}
