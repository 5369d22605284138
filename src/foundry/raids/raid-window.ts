import { READINESSES } from "../../engine/operatives/fight/state.ts";
import type { Objective } from "../../engine/operatives/raid/objective.ts";
import { areOpposed } from "../../engine/sector/allegiance.ts";
import type { Location } from "../../engine/sector/location.ts";
import { action } from "../apps/bmd-window.ts";
import type { Parts } from "../compat.ts";
import { attempt, DraftWindow } from "../forces/draft-window.ts";
import { allForces, forceData } from "../forces/members.ts";
import { unitOf } from "../models/units.ts";
import { refusalText, t } from "../words.ts";
import {
  COMMANDS,
  enemyCenters,
  enemyUnits,
  GARRISONS,
  infantryOf,
  keptOperative,
  muster,
  ownActorOf,
  siteOf,
  standing,
  type RaidOrder,
} from "./muster.ts";
import { raidRequest } from "./request.ts";

interface Option {
  value: string;
  label: string;
}

/** How many of each kind go, until the referee says otherwise. */
const USUAL_COUNT = 4;

function goalsAt(location: Location, faction: string): (Option & { objective: Objective; center: string })[] {
  const atCenters = enemyCenters(location, faction).flatMap(({ id, kind, target }) =>
    (["sabotage", "seize", ...(target ? (["assassinate"] as const) : [])] as const).map((objective) => ({
      objective,
      center: id,
      value: `${objective} ${id}`,
      label: t("Raid.center", {
        objective: t(`Raid.Objective.${objective}`),
        center: objective === "assassinate" ? target : kind,
      }),
    })),
  );
  return [{ objective: "ambush", center: "", value: "ambush", label: t("Raid.Objective.ambush") }, ...atCenters];
}

function enemiesAt({ influence }: Location, faction: string): Option[] {
  const garrisons = areOpposed(influence, faction) ? GARRISONS : [];
  return [
    ...garrisons.map((value) => ({
      value,
      label: t("Raid.garrison", { faction: influence, entry: t(`Encounter.entry.${value}`) }),
    })),
    ...enemyUnits(faction).map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
}

export class RaidWindow extends DraftWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "bmd-raid",
    window: { title: "BMD.Raid.title" },
    position: { width: 480 },
    actions: {
      begin: action(async function (this: RaidWindow, { dataset }) {
        await raidRequest.ask({ ...this.#order, prepared: "prepared" in dataset });
        await this.close();
      }),
    },
  };

  static override PARTS: Parts = {
    form: { template: "systems/bmd/templates/raids/order.hbs", scrollable: [""] },
    verdict: { template: "systems/bmd/templates/raids/verdict.hbs" },
  };

  readonly #typed = new Map<string, string>();
  #order: RaidOrder | undefined;

  protected onInput(field: string, { value }: HTMLInputElement): void {
    this.#typed.set(field, value);
  }

  #question<Each extends Option>(field: string, options: Each[]) {
    const chosen = options.find(({ value }) => value === this.#typed.get(field)) ?? options[0];
    return {
      field,
      chosen,
      label: t(`Raid.${field}`),
      options: options.map((option) => ({ ...option, selected: option === chosen })),
    };
  }

  #squads(force: Actor.Implementation) {
    return infantryOf(force).map((actor, index) => ({
      name: actor.name,
      groups: unitOf(actor).groups.flatMap((group) => {
        const most = standing(group).length;
        const field = `${actor.id}-${group.id}`;
        const typed = Number(this.#typed.get(field) ?? (index === 0 ? Math.min(most, USUAL_COUNT) : 0));
        const count = Math.max(0, Math.floor(typed));
        const isKept = keptOperative(ownActorOf({ actor, group })) !== undefined;
        return most > 0 ? [{ field, unit: actor.uuid, group: group.id, name: group.name, most, count, isKept }] : [];
      }),
    }));
  }

  protected async view(): Promise<object> {
    const landed = allForces().filter(
      (actor) => siteOf(actor.uuid) && !areOpposed(forceData(actor).faction, "Crusaders"),
    );
    const force = this.#question(
      "force",
      landed.map((actor) => ({ value: actor.uuid, label: actor.name, actor })),
    );
    if (!force.chosen) return {};
    const { actor } = force.chosen;
    const [location, { faction }] = [siteOf(actor.uuid)!, forceData(actor)];
    const goal = this.#question("objective", goalsAt(location, faction));
    const enemy = this.#question("enemy", enemiesAt(location, faction));
    const readiness = this.#question(
      "readiness",
      READINESSES.toReversed().map((value) => ({ value, label: t(`Raid.Readiness.${value}`) })),
    );
    const command = this.#question(
      "command",
      COMMANDS.map((value) => ({ value, label: t(`Raid.Command.${value}`) })),
    );
    const squads = this.#squads(actor);
    const { objective, center } = goal.chosen!;
    const order = (this.#order = {
      force: actor.uuid,
      objective,
      center,
      enemy: enemy.chosen?.value ?? "",
      readiness: readiness.chosen!.value,
      raiders: squads.flatMap(({ groups }) => groups),
      command: command.chosen!.value,
      prepared: false,
    });
    const { result, refusal } = await attempt(() => muster(order));
    return {
      questions: [force, goal, enemy, readiness, command],
      squads,
      hint: t(`Raid.Hint.${objective}`),
      summary:
        result &&
        t("Raid.summary", { raiders: result.raiders.length, enemies: result.defenders.length, place: location.name }),
      refusal: refusal && refusalText(refusal),
    };
  }
}
