import { stateOf } from "../../../engine/operatives/fight/fight.ts";
import type { SimulationJob, Tally, Trial } from "../../../engine/operatives/fight/simulation/simulate.ts";
import { summaryOf } from "../../../engine/operatives/fight/simulation/summary.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { action, BmdWindow } from "../../apps/bmd-window.ts";
import { WorkerRun } from "../../apps/worker-run.ts";
import { renderParts, type Parts } from "../../compat.ts";
import { figure } from "../../operatives/wording.ts";
import { t } from "../../words.ts";
import { requirePlayable, viewFight } from "../field.ts";
import { word } from "../panel/controls.ts";
import { ReplayWindow } from "./replay-window.ts";
import { summaryView } from "./summary-view.ts";

const RUN_CHOICES = [2000, 10_000, 100_000];

/** The fight as it stands now. */
function trialOf(combat: Combat.Implementation): Trial {
  const { fight } = viewFight(combat);
  requirePlayable(fight);
  const operatives = Object.fromEntries(fight.fighters.map(({ id, operative }) => [id, operative]));
  return { state: stateOf(fight), operatives, rules: fight.rules, seed: foundry.utils.randomID() };
}

export class SimulatorWindow extends BmdWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["bmd-simulator"],
    position: { width: 680, height: 620 },
    window: { title: "BMD.FightUi.simulator.title", icon: "fa-solid fa-chart-simple" },
    actions: {
      run: action(function (this: SimulatorWindow, { dataset }) {
        this.#trial = trialOf(this.#combat);
        this.#run.cancel();
        this.#run = this.#start(Number(dataset.runs));
        return this.render();
      }),
      cancel: action(function (this: SimulatorWindow) {
        this.#run.cancel();
        return this.render();
      }),
      replay: action(function (this: SimulatorWindow, { dataset }) {
        const most = this.#run.total?.runs ?? 0;
        const run = Number(dataset.run ?? Number(this.element.querySelector("input")?.value) - 1);
        if (!(Number.isInteger(run) && run >= 0 && run < most)) throw new Refusal("FightUi.noRun", { most });
        return new ReplayWindow(this.#trial, run).render({ force: true });
      }),
    },
  };

  static override PARTS: Parts = {
    controls: { template: "systems/bmd/templates/fights/simulator-controls.hbs" },
    result: { template: "systems/bmd/templates/fights/simulator.hbs", scrollable: [""] },
  };

  readonly #combat: Combat.Implementation;
  #trial: Trial;
  #run: WorkerRun<Tally>;

  constructor(combat: Combat.Implementation) {
    super();
    this.#combat = combat;
    this.#trial = trialOf(combat);
    this.#run = this.#start(RUN_CHOICES[0]!);
  }

  #start(runs: number): WorkerRun<Tally> {
    const job: SimulationJob = { ...this.#trial, from: 0, runs };
    // The controls are left alone while it runs, so that a click on Cancel is not lost.
    return new WorkerRun(
      "fight-simulator",
      job,
      (isRunning) => void (isRunning ? renderParts(this, ["result"]) : this.render()),
    );
  }

  protected view(): object {
    const { state, total, runs } = this.#run;
    const done = total?.runs ?? 0;
    return {
      isRunning: state === "running",
      done,
      runs,
      status: word(`simulator.${state}`, { done: figure(done), runs: figure(runs) }),
      summary: total && summaryView(summaryOf(this.#trial.state, total)),
      choices: RUN_CHOICES.map((count) => ({ runs: count, label: t("Battle.forecast.run", { runs: figure(count) }) })),
    };
  }

  protected override _onClose(...parameters: Parameters<BmdWindow["_onClose"]>): void {
    super._onClose(...parameters);
    this.#run.cancel();
  }
}
