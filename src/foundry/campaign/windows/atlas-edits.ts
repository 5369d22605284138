import { copyOf, setAt, type Step } from "../../../engine/changes/changes.ts";
import type { Dice } from "../../../engine/dice/dice.ts";
import { parseHex, sameHex } from "../../../engine/hex/hex.ts";
import { Refusal } from "../../../engine/refusal.ts";
import type { Rules } from "../../../engine/rules/rules.ts";
import * as edits from "../../../engine/sector/edit-sector.ts";
import { TERRAINS, type Location, type Terrain } from "../../../engine/sector/location.ts";
import { locationsOf, type Sector, type StarSystem } from "../../../engine/sector/sector.ts";
import { valueOfInput } from "../../sheets/form-fields.ts";
import type { AtlasPage } from "../open.ts";

/** Turns the referee's controls into edits of the place that is on the page. */
export class AtlasEdit {
  readonly #sector: Sector;
  readonly #page: AtlasPage;

  constructor(sector: Sector, page: AtlasPage) {
    this.#sector = sector;
    this.#page = page;
  }

  get #system(): StarSystem {
    const system = this.#sector.systems.find(({ hex }) => sameHex(hex, this.#page.hex ?? [0, 0]));
    if (!system) throw new Refusal("NotInSector");
    return system;
  }

  get #location(): Location {
    const location = locationsOf(this.#sector).find(({ id }) => id === this.#page.location);
    if (!location) throw new Refusal("NotInSector");
    return location;
  }

  byButton({ edit = "", center }: DOMStringMap, rules: Rules, dice: Dice): Sector {
    const sector = this.#sector;
    const withCenters = (influenceCenters: Location["influenceCenters"]) =>
      edits.editLocation(sector, this.#location.id, { influenceCenters });
    const buttons: Record<string, () => Sector> = {
      addSystem: () => edits.addSystem(sector, this.#page.hex!, rules, dice),
      rerollSystem: () => edits.rerollSystem(sector, this.#system.id, rules, dice),
      removeSystem: () => edits.removeSystem(sector, this.#system.id),
      addLocation: () => edits.addLocation(sector, this.#system.id, rules, dice),
      rerollLocation: () => edits.rerollLocation(sector, this.#location.id, rules, dice),
      removeLocation: () => edits.removeLocation(sector, this.#location.id),
      addCenter: () => withCenters([...this.#location.influenceCenters, edits.blankCenter(this.#location, dice)]),
      removeCenter: () => withCenters(this.#location.influenceCenters.filter(({ id }) => id !== center)),
    };
    return buttons[edit]!();
  }

  /** A system that is moved takes the page with it. */
  byControl(input: HTMLInputElement): { sector: Sector; page: AtlasPage } {
    const [subject, ...path]: [string, ...Step[]] = JSON.parse(input.dataset.path ?? "");
    const [sector, page] = [this.#sector, this.#page];
    const typed = valueOfInput(input);
    const value = typeof typed === "string" ? typed.trim() : typed;
    if (subject === "anomalies" || subject === "uncharted")
      return { page, sector: edits.markHex(sector, subject, page.hex!, value === true) };
    if (subject === "sector") return { page, sector: edits.renameSector(sector, input.value.trim()) };
    if (subject === "system") {
      const hex = path[0] === "hex" ? parseHex(input.value, sector.size) : this.#system.hex;
      return { page: { hex }, sector: edits.editSystem(sector, this.#system.id, { [path[0] as string]: value, hex }) };
    }
    const location = copyOf(this.#location);
    const readers: Record<string, () => unknown> = {
      zone: () => parseHex(input.value, location.size),
      terrain: () => terrainsIn(input.value),
    };
    setAt(location, path, readers[path.at(-1) as string]?.() ?? value);
    return { page, sector: edits.editLocation(sector, location.id, location) };
  }
}

function terrainsIn(text: string): Terrain[] {
  const names = text.split(/[\s,;]+/).filter(Boolean);
  const terrains = names.flatMap((name) => TERRAINS.filter((terrain) => terrain.toLowerCase() === name.toLowerCase()));
  if (terrains.length < names.length || names.length > 10)
    throw new Refusal("BadTerrain", { choices: TERRAINS.join(", ") });
  return terrains;
}
