import type * as z from "zod";
import { ZONES } from "../../../engine/operatives/body/regions.ts";
import { isAmong } from "../../../engine/operatives/character/talents.ts";
import { HAZARDS, KIT_SCHEMAS, KIT_TYPES, plateSchema, type KitType } from "../../../engine/operatives/kit/items.ts";
import { action } from "../../apps/bmd-window.ts";
import { HandlebarsItemSheet, storedSystem, targetOf, type Parts, type RenderOptions } from "../../compat.ts";
import type { Transaction } from "../../ledger/transaction.ts";
import { editNow } from "../../ledger/write-edits.ts";
import { systemOf, type SystemData } from "../../models/schemas.ts";
import { editFromInput } from "../../sheets/form-fields.ts";
import { loadPartials } from "../../templates.ts";
import { showingRefusal } from "../../words.ts";
import { operativeFields } from "../fields.ts";
import { say } from "../wording.ts";

const NOT_PLAIN = new Set(["format", "repairs", "description", "plates", "seals"]);

export class KitSheet extends HandlebarsItemSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["bmd"],
    position: { width: 520 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      addPlate: action(function (this: KitSheet) {
        return this.#edit((transaction) => {
          const { plates } = transaction.system(this.item, "opArmor");
          plates.push(plateSchema.parse({ zone: ZONES.find((zone) => !plates.some((plate) => plate.zone === zone)) }));
        });
      }),
      removePlate: action(function (this: KitSheet, { dataset }) {
        return this.#edit((transaction) =>
          transaction.system(this.item, "opArmor").plates.splice(Number(dataset.index), 1),
        );
      }),
      dismissRepairs: action(function (this: KitSheet) {
        return this.item.update({ system: { ...this.item.toObject().system, repairs: [] } }, { diff: false });
      }),
    },
  };

  static override PARTS: Parts = { body: { template: "systems/bmd/templates/operatives/item.hbs" } };

  get #type(): KitType {
    return KIT_TYPES.find((type) => type === this.item.type) ?? "opGear";
  }

  protected override async _prepareContext(options: RenderOptions) {
    await loadPartials();
    const { name, img } = this.item;
    const system = storedSystem<SystemData<KitType>>(this.item);
    const schema: z.ZodObject = KIT_SCHEMAS[this.#type];
    const armor = systemOf(this.item, "opArmor");
    return Object.assign(await super._prepareContext(options), {
      name,
      img,
      rootId: this.id,
      description: system.description,
      repairs: system.repairs,
      stats: operativeFields(
        this.id,
        schema,
        system,
        Object.keys(schema.shape).filter((key) => !NOT_PLAIN.has(key)),
      ),
      armor: armor && {
        plates: armor.plates.map((plate, index) =>
          operativeFields(this.id, plateSchema, plate, ["zone", "protection", "durability"], ["plates", index]),
        ),
        seals: HAZARDS.slice(1).map((hazard) => ({
          hazard,
          label: say(`Field.hazard.${hazard}`),
          checked: armor.seals.includes(hazard),
        })),
      },
    });
  }

  async #edit(edit: (transaction: Transaction) => void): Promise<void> {
    if (!(await showingRefusal(() => editNow(edit).then(() => true)))) await this.render();
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const input = targetOf(event);
    const { path, seal = "" } = input.dataset;
    if (path) void this.#edit((transaction) => editFromInput(input)(transaction.system(this.item, this.#type)));
    else if (isAmong(HAZARDS, seal))
      void this.#edit((transaction) => {
        const armor = transaction.system(this.item, "opArmor");
        armor.seals = HAZARDS.filter((hazard) => (hazard === seal ? input.checked : armor.seals.includes(hazard)));
      });
    else super._onChangeForm(config, event);
  }
}
