import { cpSync, existsSync, mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { demoWorld } from "../../scripts/demo-world.ts";
import { LIVERIES } from "../../scripts/icons.ts";
import { buildPacks } from "../../scripts/packs.ts";
import { loadStock } from "../../scripts/stock.ts";
import { FORMS } from "../../src/engine/encounters/creature-forms.ts";
import { FACTIONS } from "../../src/engine/units/unit.ts";
import manifest from "../../system.json" with { type: "json" };

const stock = loadStock();
const built = mkdtempDisposableSync(join(tmpdir(), "bmd-packs-"));
const packs = JSON.parse(JSON.stringify(manifest.packs));
const bmdPacks = packs.filter(({ name }) => !name.startsWith("abeceus"));
const documentsIn = (pack) => pack.records.filter(([key]) => !key.startsWith("!folders!")).map(([, value]) => value);
const pathOf = (url) => join(built.path, url.replace("systems/bmd/", ""));

beforeAll(async () => {
  cpSync("assets", join(built.path, "assets"), { recursive: true });
  await buildPacks(built.path);
  for (const pack of packs) {
    const database = new ClassicLevel(join(built.path, pack.path), { valueEncoding: "json", createIfMissing: false });
    pack.records = await database.iterator().all();
    await database.close();
  }
});
afterAll(() => built.remove());

describe("the compendia", () => {
  test("hold each stock entry once", () => {
    const stocked = [stock.weapons, stock.armors, stock.gear, stock.figures, stock.units].flat();
    const documents = packs.flatMap(documentsIn);
    expect(documents.map(({ name }) => name)).toEqual(expect.arrayContaining(stocked.map(({ name }) => name)));
    expect(new Set(documents.map(({ _id }) => _id)).size).toBe(documents.length);
  });

  test("store each document under Foundry's key, with a declared type, in a folder of its pack", () => {
    for (const pack of packs) {
      const records = new Map(pack.records);
      expect(documentsIn(pack), pack.name).not.toEqual([]);
      for (const { _id, type, folder } of documentsIn(pack)) {
        expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
        expect(records.has(`!${pack.type.toLowerCase()}s!${_id}`)).toBe(true);
        expect(manifest.documentTypes[pack.type]).toHaveProperty(type);
        expect(records.get(`!folders!${folder}`)).toMatchObject({ type: pack.type });
      }
    }
  });

  test("show players nothing of the enemy", () => {
    const open = bmdPacks.filter(({ ownership }) => ownership.PLAYER !== "NONE" || ownership.TRUSTED);
    const factions = open.flatMap(documentsIn).map(({ system }) => system.faction);
    expect(new Set(factions)).toEqual(new Set(["Crusaders", "Independents"]));
  });

  test("link the Crusaders' tokens, and keep every other name and strength off the map", () => {
    for (const { name, system, prototypeToken } of packs.filter(({ type }) => type === "Actor").flatMap(documentsIn)) {
      const expected =
        system.faction === "Crusaders"
          ? { name, actorLink: true, displayBars: 50 }
          : { name: "Contact", actorLink: false, displayBars: 40 };
      expect(prototypeToken, name).toMatchObject(expected);
    }
  });
});

describe("images", () => {
  test("exist for every document and token, with a size for the canvas", () => {
    const world = demoWorld(stock);
    const urls = JSON.stringify([packs, world]).match(/systems\/bmd\/[^"]+/g)!;
    expect([...new Set(urls)].filter((url) => !existsSync(pathOf(url)))).toEqual([]);
    for (const url of new Set(urls)) expect(readFileSync(pathOf(url), "utf8")).toMatch(/^<svg [^>]*width="256"/);
  });

  test("exist for every form of wildlife", () => {
    const icons = Object.values(FORMS).flatMap((forms) => forms.map(({ icon }) => icon));
    expect(icons.filter((icon) => !existsSync(pathOf(`assets/${icon}.svg`)))).toEqual([]);
  });

  test("wear the same faction colours as the windows", () => {
    const tokens = readFileSync("styles/_tokens.scss", "utf8");
    for (const faction of FACTIONS.map((name) => name.toLowerCase()))
      expect(tokens).toContain(`--bmd-${faction}: ${LIVERIES[faction]!.color};`);
  });
});

test("the demo world gives each player a squad, and no enemy", () => {
  const { users, actors, scenes } = demoWorld(stock);
  for (const player of users.filter(({ role }) => role === 1)) {
    const owned = actors.filter(({ ownership }) => ownership[player._id] === 3);
    expect(owned.map(({ system }) => system.faction)).toEqual(["Crusaders"]);
  }
  for (const { system, ownership } of actors) expect(ownership.default > 0).toBe(system.faction === "Crusaders");
  expect(scenes[0]!.tokens.map(({ actorId }) => actorId)).toEqual(actors.map(({ _id }) => _id));
});
