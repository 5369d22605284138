import { positionOf, type Forecast, type ForecastJob } from "../../engine/battle/forecast.ts";
import { action, BmdWindow } from "../apps/bmd-window.ts";
import { WorkerRun } from "../apps/worker-run.ts";
import { renderParts, type Parts } from "../compat.ts";
import { percent, t } from "../words.ts";
import { viewTheatre } from "./theatre.ts";

const RUN_CHOICES = [1000, 10_000, 100_000];

export class ForecastWindow extends BmdWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["bmd-forecast"],
    position: { width: 420 },
    window: { title: "BMD.Battle.forecast.title", icon: "fa-solid fa-chart-simple" },
    actions: {
      run: action(function (this: ForecastWindow, { dataset }) {
        this.#run.cancel();
        this.#run = this.#start(Number(dataset.runs));
        return this.render();
      }),
      cancel: action(function (this: ForecastWindow) {
        this.#run.cancel();
        return this.render();
      }),
    },
  };

  static override PARTS: Parts = {
    result: { template: "systems/bmd/templates/battle/forecast.hbs" },
    controls: { template: "systems/bmd/templates/battle/forecast-controls.hbs" },
  };

  readonly #combat: Combat.Implementation;
  #run: WorkerRun<Forecast>;

  constructor(combat: Combat.Implementation) {
    super();
    this.#combat = combat;
    this.#run = this.#start(RUN_CHOICES[0]!);
  }

  #start(runs: number): WorkerRun<Forecast> {
    const { field } = viewTheatre(this.#combat);
    const job: ForecastJob = { position: positionOf(field), rules: field.rules, runs, seed: foundry.utils.randomID() };
    // The controls are left alone while it runs, so that a click on Cancel is not lost.
    return new WorkerRun(
      "forecast",
      job,
      (isRunning) => void (isRunning ? renderParts(this, ["result"]) : this.render()),
    );
  }

  protected view(): object {
    const { runs: done = 0, draws = 0, rounds = 0, sides = [] } = this.#run.total ?? {};
    const count = (value: number): string => value.toLocaleString(game.i18n.lang);
    const mean = (total: number): string => (total / done).toFixed(1);
    const { state } = this.#run;
    return {
      isRunning: state === "running",
      done,
      runs: this.#run.runs,
      status: t(`Battle.forecast.${state}`, { done: count(done), runs: count(this.#run.runs) }),
      sides: sides.map(({ name, wins, figuresLost }) => ({
        name,
        wins: percent(wins / done),
        lost: mean(figuresLost),
      })),
      summary: done > 0 && t("Battle.forecast.summary", { draws: percent(draws / done), rounds: mean(rounds) }),
      choices: RUN_CHOICES.map((runs) => ({ runs, label: t("Battle.forecast.run", { runs: count(runs) }) })),
    };
  }

  protected override _onClose(...parameters: Parameters<BmdWindow["_onClose"]>): void {
    super._onClose(...parameters);
    this.#run.cancel();
  }
}
