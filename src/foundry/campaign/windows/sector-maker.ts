import { LIMITS } from "../../../engine/limits.ts";
import { emptySector, generateSector } from "../../../engine/sector/generate-sector.ts";
import type { Sector } from "../../../engine/sector/sector.ts";
import { action } from "../../apps/bmd-window.ts";
import { currentHour } from "../../clock.ts";
import type { Parts } from "../../compat.ts";
import { currentRules } from "../../settings.ts";
import { valueOfInput } from "../../sheets/form-fields.ts";
import { foundRequest } from "../sector-requests.ts";
import { Atlas, ATLAS_PARTS } from "./atlas.ts";
import { campaignTemplate } from "./campaign-window.ts";

const DRAFTS_KEPT = 50;

const freshSeed = (): string => foundry.utils.randomID(6).toLowerCase();

/** A draft, which is nowhere but here until the referee creates it. Closing the window keeps it. */
export class SectorMaker extends Atlas {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "bmd-sector-maker",
    window: { title: "BMD.Sector.maker", icon: "fa-solid fa-map" },
    actions: {
      reroll: action(SectorMaker.#reroll),
      clear: action(SectorMaker.#clear),
      undo: action(SectorMaker.#undo),
      create: action(SectorMaker.#create),
    },
  };

  static override PARTS: Parts = { bar: { template: campaignTemplate("maker-bar") }, ...ATLAS_PARTS };

  static #instance: SectorMaker | undefined;

  static show(): Promise<unknown> {
    return (SectorMaker.#instance ??= new SectorMaker()).render({ force: true });
  }

  #drafts: Sector[] = [generateSector(freshSeed(), currentRules())];
  readonly #ticket = foundry.utils.randomID();

  get #draft(): Sector {
    return this.#drafts.at(-1)!;
  }

  protected scope() {
    const sector = this.#draft;
    return { view: { hour: currentHour(), sector, forces: [] }, edited: sector, known: undefined, isLive: false };
  }

  protected store(_before: Sector, after: Sector): void {
    this.#drafts = [...this.#drafts, after].slice(-DRAFTS_KEPT);
  }

  protected override view(): object {
    const { seed, size } = this.#draft;
    return { ...super.view(), seed, size, mostSize: LIMITS.sectorSize, mayUndo: this.#drafts.length > 1 };
  }

  #startFrom(sector: Sector): void {
    this.store(this.#draft, sector);
    this.page = {};
  }

  protected override async onControl(input: HTMLInputElement): Promise<void> {
    const { seed, size } = this.#draft;
    if (input.dataset.control === "seed") this.#startFrom(generateSector(input.value.trim(), currentRules(), size));
    else if (input.dataset.control === "size")
      this.#startFrom(generateSector(seed, currentRules(), Number(valueOfInput(input))));
    else await super.onControl(input);
  }

  static #reroll(this: SectorMaker): Promise<unknown> {
    this.#startFrom(generateSector(freshSeed(), currentRules(), this.#draft.size));
    return this.render();
  }

  static #clear(this: SectorMaker): Promise<unknown> {
    this.#startFrom(emptySector(this.#draft.seed, this.#draft.size));
    return this.render();
  }

  static #undo(this: SectorMaker): Promise<unknown> {
    if (this.#drafts.length > 1) this.#drafts.pop();
    return this.render();
  }

  static async #create(this: SectorMaker): Promise<void> {
    await foundRequest.ask({ sector: this.#draft }, this.#ticket);
    SectorMaker.#instance = undefined;
    await this.close();
  }
}
