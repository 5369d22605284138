import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { idFrom } from "../src/engine/dice/dice.ts";
import {
  carriedArmor,
  carriedGear,
  carriedWeapon,
  entryNamed,
  findEntry,
  type Entry,
  type Stock,
} from "../src/engine/stock/stock.ts";
import { ITEM_SCHEMAS, keywordsSchema, weaponSchema } from "../src/engine/units/equipment.ts";
import { figureSchema, groupOf } from "../src/engine/units/figure.ts";
import { scoresSchema } from "../src/engine/units/profile.ts";
import { FACTIONS, unitSchema } from "../src/engine/units/unit.ts";
import { iconUrl } from "./icons.ts";

const ROOT = join(import.meta.dirname, "..");

// In packs/, equipment and figures are named where a document would hold them whole. A misspelt key fails the build.
const kit = {
  weapons: z.array(z.string()).optional(),
  armor: z.string().optional(),
  gear: z.array(z.string()).optional(),
};
const groupSource = z.strictObject({
  figure: z.string(),
  name: z.string().optional(),
  count: z.int().min(1).default(1),
  ...kit,
});
const keywords = keywordsSchema.strict().prefault({});
/** A vehicle's own guns, which cannot be bought or carried apart from it. */
const mounts = z.array(weaponSchema.extend({ keywords }).strict()).optional();
const figureSource = figureSchema.extend({ ...kit, mounts, scores: scoresSchema.strict().prefault({}) }).strict();
const unitSource = unitSchema.extend({ groups: z.array(groupSource) }).strict();
const weaponSource = ITEM_SCHEMAS.weapon.extend({ keywords }).strict();
const headings = z.array(z.looseObject({ name: z.string(), icon: z.string() }));

/** Each faction has one file in a folder, such as `packs/units/dhross.yaml`. */
function readEntries<System>(folder: string, build: (source: object, name: string) => System): Entry<System>[] {
  const entries: Entry<System>[] = [];
  for (const file of globSync(`packs/${folder}/*.yaml`, { cwd: ROOT }).sort()) {
    const faction = FACTIONS.find((known) => known.toLowerCase() === basename(file, ".yaml"));
    if (!faction) throw new Error(`${file} is not named after a faction`);
    const sources = headings.parse(parse(readFileSync(join(ROOT, file), "utf8"), { merge: true }));
    for (const { name, icon, ...source } of sources) {
      try {
        if (findEntry(entries, name)) throw new Error("the name is used twice");
        entries.push({ name, img: iconUrl(faction, icon), system: build({ ...source, faction }, name) });
      } catch (cause) {
        throw new Error(`${file}: ${name}`, { cause });
      }
    }
  }
  return entries;
}

/** Players know their own side's troops from the start. */
const scouting = ({ faction }: { faction: string }) => ({ scouted: faction === "Crusaders" });

export function loadStock(): Stock {
  const weapons = readEntries("weapons", (source) => weaponSource.parse(source));
  const armors = readEntries("armors", (source) => ITEM_SCHEMAS.armor.strict().parse(source));
  const gear = readEntries("gear", (source) => ITEM_SCHEMAS.gear.strict().parse(source));
  const equip = (named: z.infer<z.ZodObject<typeof kit>>) => ({
    ...(named.weapons && { weapons: named.weapons.map((name) => carriedWeapon(entryNamed(weapons, name))) }),
    ...(named.armor && { armor: carriedArmor(entryNamed(armors, named.armor)) }),
    ...(named.gear && { gear: named.gear.map((name) => carriedGear(entryNamed(gear, name))) }),
  });
  const figures = readEntries("figures", (source) => {
    const figure = figureSource.parse(source);
    return figureSchema.parse({ ...figure, weapons: figure.mounts, ...equip(figure), ...scouting(figure) });
  });
  const units = readEntries("units", (source, unitName) => {
    const unit = unitSource.parse(source);
    const groups = unit.groups.map((group, index) => {
      const figure = entryNamed(figures, group.figure);
      return groupOf(
        idFrom(`${unitName} ${index}`),
        group.name ?? figure.name,
        { ...figure.system, ...equip(group) },
        group.count,
      );
    });
    return { ...unit, ...scouting(unit), groups };
  });
  return { weapons, armors, gear, figures, units };
}
