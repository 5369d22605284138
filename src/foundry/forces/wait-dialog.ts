import { MOST_DAYS_OUT } from "../../engine/forces/fallen.ts";
import { currentDay } from "../clock.ts";
import { currentRules } from "../settings.ts";
import { renderTemplate } from "../templates.ts";
import { t } from "../words.ts";
import { waitRequest } from "./days.ts";
import { forceTemplate } from "./draft-window.ts";

export async function askDaysToPass(): Promise<void> {
  const context = { day: Math.floor(currentDay()), days: Math.max(1, currentRules().muster.days), most: MOST_DAYS_OUT };
  const answer = await foundry.applications.api.DialogV2.input({
    classes: ["bmd"],
    window: { title: t("Force.order.wait") },
    content: await renderTemplate(forceTemplate("wait"), context),
    ok: { label: t("Force.order.wait") },
  });
  if (answer) await waitRequest.send({ days: Number(answer.days) });
}
