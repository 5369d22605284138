import { positionOf, type Forecast, type ForecastJob } from "../../engine/battle/forecast.ts";
import { action, BmdWindow } from "../apps/bmd-window.ts";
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
        this.#start(Number(dataset.runs));
        return this.render();
      }),
      cancel: action(function (this: ForecastWindow) {
        this.#stop();
        return this.render();
      }),
    },
  };

  static override PARTS: Parts = {
    result: { template: "systems/bmd/templates/battle/forecast.hbs" },
    controls: { template: "systems/bmd/templates/battle/forecast-controls.hbs" },
  };

  readonly #combat: Combat.Implementation;
  #worker: Worker | undefined;
  #runs = 0;
  #total: Forecast | undefined;
  #hasFailed = false;

  constructor(combat: Combat.Implementation) {
    super();
    this.#combat = combat;
    this.#start(RUN_CHOICES[0]!);
  }

  #start(runs: number): void {
    this.#stop();
    const { field } = viewTheatre(this.#combat);
    const worker = new Worker("systems/bmd/workers/forecast.mjs", { type: "module" });
    this.#worker = worker;
    this.#runs = runs;
    this.#total = undefined;
    this.#hasFailed = false;
    worker.addEventListener("message", ({ data }: MessageEvent<Forecast>) => {
      this.#total = data;
      if (data.runs === runs) this.#stop();
      // The controls are left alone while it runs, so that a click on Cancel is not lost.
      void (this.#worker ? renderParts(this, ["result"]) : this.render());
    });
    worker.addEventListener("error", () => {
      this.#hasFailed = true;
      this.#stop();
      void this.render();
    });
    const job: ForecastJob = { position: positionOf(field), rules: field.rules, runs, seed: foundry.utils.randomID() };
    worker.postMessage(job);
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  protected view(): object {
    const { runs: done = 0, draws = 0, rounds = 0, sides = [] } = this.#total ?? {};
    const count = (value: number): string => value.toLocaleString(game.i18n.lang);
    const mean = (total: number): string => (total / done).toFixed(1);
    const state = this.#hasFailed ? "failed" : this.#worker ? "running" : done < this.#runs ? "cancelled" : "done";
    return {
      isRunning: this.#worker !== undefined,
      done,
      runs: this.#runs,
      status: t(`Battle.forecast.${state}`, { done: count(done), runs: count(this.#runs) }),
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
    this.#stop();
  }
}
