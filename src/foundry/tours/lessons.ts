import { findKnown } from "../../engine/war/discovery.ts";
import { knownTarget } from "../../engine/war/staging.ts";
import { commandedForces } from "../campaign/orders.ts";
import { visibleWar } from "../campaign/war-store.ts";
import { canFight } from "../models/units.ts";
import { isOperative } from "../operatives/actors.ts";
import type { Ruleset } from "../rulesets.ts";
import { currentRules } from "../settings.ts";
import { actorsInView, targetedActor } from "../volley/targeting.ts";

type App = foundry.applications.api.ApplicationV2.Any;

export interface Lesson {
  ruleset: Ruleset;
  /** Opens the window that it explains, on this user's own documents. Nothing, if he has none to show it with. */
  opener(): (() => Promise<App>) | undefined;
  /** By the key of its words, what each step points at in that window. A blank one stands in the middle of the screen. */
  steps: Record<string, string>;
}

function volleyOpener(): ReturnType<Lesson["opener"]> {
  const units = [...actorsInView(), ...game.actors.filter((actor) => actor.visible && canFight(actor))];
  const own = units.filter((actor) => actor.isOwner && actor.type === "unit");
  const attacker = own.find((actor) => actor.hasPlayerOwner) ?? own[0];
  if (!attacker) return undefined;
  const others = units.filter((actor) => actor !== attacker);
  const target = targetedActor() ?? others.find((actor) => !actor.hasPlayerOwner) ?? others[0];
  return async () => {
    const { FireDialog } = await import("../volley/fire-dialog.ts");
    return new FireDialog({ attackers: [attacker.uuid], target: target?.uuid ?? "" }).render({ force: true });
  };
}

function moveOpener(): ReturnType<Lesson["opener"]> {
  const [view, [force]] = [visibleWar(), commandedForces()];
  if (!view || !force) return undefined;
  const location = force.place.ground?.location ?? knownTarget(view.sector, currentRules());
  if (!location) return undefined;
  const goal = findKnown(view.sector, location)?.location.influenceCenters[0]?.zone;
  return async () => {
    const { Planner } = await import("../campaign/windows/planner.ts");
    await Planner.show({ force: force.id, location, goal });
    return foundry.applications.instances.get("bmd-planner")!;
  };
}

function shotOpener(): ReturnType<Lesson["opener"]> {
  const own = game.actors.filter((actor) => actor.isOwner && isOperative(actor));
  const shooter = own.find((actor) => actor.hasPlayerOwner) ?? own[0];
  if (!shooter) return undefined;
  return async () => {
    const { AimWindow } = await import("../operatives/aim/aim-window.ts");
    return new AimWindow(shooter).render({ force: true });
  };
}

export const LESSONS = {
  volley: {
    ruleset: "bmd",
    opener: volleyOpener,
    steps: {
      open: "",
      target: ".bmd-fields",
      weapons: "table",
      odds: ".bmd-charts",
      roll: "[data-action=roll]",
      card: "",
    },
  },
  move: {
    ruleset: "bmd",
    opener: moveOpener,
    steps: {
      open: "",
      map: ".bmd-map",
      posture: "[data-control=posture]",
      plans: ".bmd-plans",
      go: "[data-action=go]",
      clock: "",
    },
  },
  shot: {
    ruleset: "abeceus",
    opener: shotOpener,
    steps: {
      open: "",
      order: ".bmd-aim-order .bmd-fields",
      stage: ".bmd-aim-stage",
      odds: ".bmd-aim-odds",
      fire: "[data-action=attack]",
    },
  },
} satisfies Record<string, Lesson>;

export type LessonName = keyof typeof LESSONS;
