import type * as z from "zod";
import { ITEM_SCHEMAS, keywordsSchema, type ItemType } from "../../engine/units/equipment.ts";
import { HandlebarsItemSheet, storedSystem, targetOf, type Parts, type RenderOptions } from "../compat.ts";
import { editNow } from "../ledger/write-edits.ts";
import { action } from "../apps/bmd-window.ts";
import { systemOf, type SystemData } from "../models/schemas.ts";
import { loadPartials } from "../templates.ts";
import { showingRefusal } from "../words.ts";
import { editFromInput, formFields, restoreBlankName } from "./form-fields.ts";
import { ARMOR_FIELDS, GEAR_FIELDS, WEAPON_FIELDS } from "./group-view.ts";

const FIELDS: Record<ItemType, readonly string[]> = { weapon: WEAPON_FIELDS, armor: ARMOR_FIELDS, gear: GEAR_FIELDS };

export class EquipmentSheet extends HandlebarsItemSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["bmd"],
    position: { width: 480 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      dismissRepairs: action(function (this: EquipmentSheet) {
        return this.item.update({ system: { ...this.item.toObject().system, repairs: [] } }, { diff: false });
      }),
    },
  };

  static override PARTS: Parts = { body: { template: "systems/bmd/templates/sheets/item.hbs" } };

  get #type(): ItemType {
    return (["weapon", "armor"] as const).find((type) => type === this.item.type) ?? "gear";
  }

  protected override async _prepareContext(options: RenderOptions) {
    await loadPartials();
    const { name, img } = this.item;
    const system = storedSystem<SystemData<ItemType>>(this.item);
    const weapon = systemOf(this.item, "weapon");
    const schema: z.ZodObject = ITEM_SCHEMAS[this.#type];
    return Object.assign(await super._prepareContext(options), {
      name,
      img,
      rootId: this.id,
      description: system.description,
      repairs: system.repairs,
      stats: formFields(this.id, schema, system, FIELDS[this.#type]),
      origin: formFields(this.id, schema, system, ["faction", "cost", "atlantean"]),
      keywords:
        weapon && formFields(this.id, keywordsSchema, weapon.keywords, keywordsSchema.keyof().options, ["keywords"]),
    });
  }

  async #store(input: HTMLInputElement): Promise<void> {
    const stored = await showingRefusal(async () => {
      const edit = editFromInput(input);
      await editNow((transaction) => edit(transaction.system(this.item, this.#type)));
      return true;
    });
    if (!stored) await this.render();
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const input = targetOf(event);
    restoreBlankName(input);
    if (input.dataset.path) void this.#store(input);
    else super._onChangeForm(config, event);
  }
}
