import { Refusal } from "../../engine/refusal.ts";
import { plays } from "../rulesets.ts";
import { LESSONS, type Lesson, type LessonName } from "./lessons.ts";

/** Explains one window, which it opens and closes. It gives no order and rolls nothing. */
class LessonTour extends foundry.nue.Tour {
  readonly #lesson: Lesson;
  #window: foundry.applications.api.ApplicationV2.Any | undefined;

  constructor(id: string, lesson: Lesson) {
    const words = `BMD.Tour.${id}`;
    super({
      namespace: "bmd",
      id,
      title: `${words}.title`,
      description: `${words}.description`,
      display: true,
      canBeResumed: false,
      steps: Object.keys(lesson.steps).map((step) => ({
        id: step,
        title: `${words}.${step}.title`,
        content: `${words}.${step}.content`,
      })),
    });
    this.#lesson = lesson;
  }

  override get canStart(): boolean {
    return this.#lesson.opener() !== undefined;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const step = this.currentStep;
    if (!step) return;
    if (!this.#window?.rendered) this.#window = await this.#lesson.opener()?.();
    const part = this.#lesson.steps[step.id];
    const selector = `[id="${this.#window?.id}"] ${part}`;
    // Foundry ends a tour whose element is missing, as the odds are when there is no target.
    step.selector = part && document.querySelector(selector)?.checkVisibility() ? selector : "";
  }

  override exit(): void {
    super.exit();
    void this.#window?.close();
  }

  override async complete(): Promise<void> {
    await super.complete();
    await this.#window?.close();
  }
}

export function offeredLessons(): LessonName[] {
  return (Object.keys(LESSONS) as LessonName[]).filter((name) => plays(LESSONS[name].ruleset));
}

export function registerTours(): void {
  for (const name of offeredLessons()) game.tours.register("bmd", name, new LessonTour(name, LESSONS[name]));
}

export async function startTour(name: LessonName): Promise<void> {
  const tour = game.tours.get(`bmd.${name}`);
  if (!tour?.canStart) throw new Refusal(`Tour.${name}`);
  foundry.nue.Tour.activeTour?.exit();
  await tour.reset();
  await tour.start();
}
