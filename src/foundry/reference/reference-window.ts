import { action, BmdWindow } from "../apps/bmd-window.ts";
import { renderParts, targetOf, type Parts } from "../compat.ts";
import { plays } from "../rulesets.ts";
import { ruleOverrides } from "../settings.ts";
import { offeredLessons, startTour } from "../tours/tours.ts";
import { t } from "../words.ts";
import { spansOf, type Span } from "./passage.ts";
import { TOPICS } from "./topics.ts";

function spanView(span: Span): { text: string; hint?: string; isChanged?: boolean } {
  if ("words" in span) return { text: span.words };
  const { rule, figure, isChanged } = span;
  const hint = t(`Reference.origin.${isChanged ? "changed" : rule.origin}`, {
    label: t(`Rule.${rule.id}`),
    value: rule.value,
  });
  return { text: figure, hint, isChanged };
}

/** The rules in brief with this world's numbers, and the way to the tours and the self-check. */
export class ReferenceWindow extends BmdWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "bmd-reference",
    classes: ["bmd-live"],
    position: { width: 640, height: 660 },
    window: { title: "BMD.Reference.title", icon: "fa-solid fa-circle-question" },
    actions: {
      tour: action(({ dataset }) => startTour(offeredLessons().find((name) => name === dataset.tour)!)),
      selfCheck: action(() => game.bmd.selfCheck()),
    },
  };

  static override PARTS: Parts = {
    tools: { template: "systems/bmd/templates/reference/tools.hbs" },
    topics: { template: "systems/bmd/templates/reference/topics.hbs", scrollable: [""] },
  };

  #search = "";

  protected view(): object {
    const [overrides, words] = [ruleOverrides(), this.#search.toLowerCase().split(/\s+/)];
    const topics = Object.entries(TOPICS).flatMap(([topic, { ruleset, entries: names }]) => {
      const title = t(`Reference.${topic}.title`);
      const entries = names.flatMap((name) => {
        const term = t(`Reference.${topic}.${name}.term`);
        const spans = spansOf(t(`Reference.${topic}.${name}.text`), overrides).map(spanView);
        const all = `${title} ${term} ${spans.map(({ text }) => text).join("")}`.toLowerCase();
        return words.every((word) => all.includes(word)) ? { term, spans } : [];
      });
      return plays(ruleset) && entries.length > 0 ? { title, entries } : [];
    });
    const tours = offeredLessons().map((name) => ({ name, label: t(`Tour.${name}.title`) }));
    return { topics, tours, search: this.#search, isReferee: game.user.isGM };
  }

  protected override async _onFirstRender(...parameters: Parameters<BmdWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    this.element.addEventListener("input", (event) => {
      this.#search = targetOf(event).value;
      void renderParts(this, ["topics"]);
    });
  }
}
