import { figureCount, fullStrengthOf } from "../../engine/units/unit.ts";
import { action, BmdWindow } from "../apps/bmd-window.ts";
import { placeName } from "../campaign/names.ts";
import type { Parts } from "../compat.ts";
import { actorAt, unitOf } from "../models/units.ts";
import { t } from "../words.ts";
import { speciesOf } from "./library.ts";
import { wildlifeRequest } from "./requests.ts";

class WildlifeWindow extends BmdWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["bmd-live"],
    position: { width: 480, height: 460 },
    window: { icon: "fa-solid fa-paw" },
    actions: {
      create: action(function (this: WildlifeWindow) {
        return wildlifeRequest.ask({ locationId: this.#locationId });
      }),
      species: action(({ dataset }) => actorAt(dataset.uuid ?? "").sheet?.render(true)),
    },
  };

  static override PARTS: Parts = {
    library: { template: "systems/bmd/templates/encounters/wildlife.hbs", scrollable: [".bmd-scroll"] },
  };

  readonly #locationId: string;

  constructor(id: string, locationId: string) {
    super({ id, window: { title: t("Wildlife.of", { location: placeName(locationId) }) } });
    this.#locationId = locationId;
  }

  protected view(): object {
    const species = speciesOf(this.#locationId).map((actor) => {
      const unit = unitOf(actor);
      const pack = t("Wildlife.pack", { figures: figureCount(unit), hp: fullStrengthOf(unit) });
      return { uuid: actor.uuid, name: actor.name, img: actor.img, notes: unit.notes, pack };
    });
    return { species };
  }
}

export function openWildlife(locationId: string): Promise<unknown> {
  const id = `bmd-wildlife-${locationId}`;
  return (foundry.applications.instances.get(id) ?? new WildlifeWindow(id, locationId)).render({ force: true });
}
