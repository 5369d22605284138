import { chanceOfFace } from "../../engine/dice/pool.ts";
import { lieutenantOf, patronOf } from "../../engine/patrons/lieutenants.ts";
import { schemeNeed } from "../../engine/patrons/rivalry.ts";
import { type Agenda, AGENDAS, type Goal, GOALS } from "../../engine/patrons/state.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { isPlayersSide } from "../../engine/war/discovery.ts";
import type { War } from "../../engine/war/war.ts";
import { dateText } from "../campaign/names.ts";
import { latestEntryId } from "../campaign/war-store.ts";
import { enemySites, valueOf } from "../covert/desk.ts";
import { percent, t } from "../words.ts";
import { type LieutenantOrder, lieutenantRequest } from "./requests.ts";

/** What only a lieutenant's own player, and the referee, may see and do. */
export function deskView(war: War, agenda: Agenda, rules: Rules): object {
  const sites = enemySites();
  const { isc, patron } = lieutenantOf(war, agenda, rules);
  return {
    agenda,
    heading: t("Patrons.desk", { patron, isc }),
    reward: rules.lieutenant.reward,
    goals: GOALS.map((value) => ({ value, label: t(`War.kind.${value}`) })),
    sites: sites.map(({ id, title }) => ({ value: id, label: title })),
    forces: [...war.forces.values()].filter(({ faction }) => isPlayersSide(faction)),
    reportLabel: t("Patrons.report", { price: rules.lieutenant.report }),
    schemes: AGENDAS.flatMap((rival) => {
      const need = schemeNeed(war, agenda, rival, rules);
      if (need === undefined) return [];
      const data = { rival: patronOf(war, rival).patron, price: rules.lieutenant.scheme };
      return { rival, label: t("Patrons.scheme", { ...data, chance: percent(chanceOfFace(need)) }) };
    }),
    reports: sites.flatMap(({ id, title }) => {
      const report = war.reports.get(`${agenda} ${id}`);
      return report ? t("Patrons.reported", { ...report, place: title, date: dateText(report.hour) }) : [];
    }),
  };
}

export function orderLieutenant(button: HTMLElement): Promise<string> {
  const desk = button.closest<HTMLElement>("[data-agenda]")!;
  const field = (name: string): string => valueOf(desk.querySelector(`[data-field="${name}"]`));
  const isc = (name: string): number => {
    const amount = Number(field(name));
    if (!Number.isInteger(amount) || amount < 1 || amount > 1_000_000) throw new Refusal("Patrons.amount");
    return amount;
  };
  const orders: Record<string, () => LieutenantOrder> = {
    issue: () => ({ act: "issue", kind: field("goal") as Goal, location: field("site"), reward: isc("reward") }),
    report: () => ({ act: "report", location: field("site") }),
    fund: () => ({ act: "fund", force: field("force"), isc: isc("funds") }),
    scheme: () => ({ act: "scheme", rival: button.dataset.rival as Agenda }),
  };
  const order = orders[button.dataset.act!]!();
  return lieutenantRequest.ask({ agenda: desk.dataset.agenda as Agenda, order, seen: latestEntryId() });
}
