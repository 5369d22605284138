import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { fixDice, openTable } from "../browser/table.ts";

describe.each([13, 14] as const)("generation %i", (generation) => {
  let table, referee, player;

  beforeAll(async () => {
    table = await openTable({ generation, systemDir: "tests/preview/plain-system" });
    referee = await table.join("Referee");
    player = await table.join("Player 1");
    await referee.evaluate(() => {
      globalThis.hero = (system = {}, more = {}) => Actor.create({ name: "Ann", type: "hero", system, ...more });
    });
  });
  afterEach(() => takeFaults());
  afterAll(() => table.close());

  function takeFaults(...patterns) {
    expect(table.faults.splice(0)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
  }

  test("hooks run in Foundry's order, and a keybinding answers its key", async () => {
    await player.keyboard.press("j");
    expect(await player.evaluate(() => heard)).toEqual(["init", "i18nInit", "setup", "ready", "wave"]);
  });

  test("data is migrated, cleaned and prepared, and derived values are not stored", async () => {
    const result = await referee.evaluate(async () => {
      const actor = await hero({ health: "99" });
      const clamped = actor.system.hp;
      await actor.update({ "system.health": 2.4 });
      return [clamped, actor.system.isHurt, actor.toObject().system, await actor.update({ "system.hp": 2 })];
    });
    expect(result).toEqual([10, true, { hp: 2, mood: "calm", scars: [], skills: {} }, undefined]);
  });

  test("an invalid value, an unknown key and an array index are faults, and change nothing", async () => {
    const system = await referee.evaluate(async () => {
      const actor = await hero({ scars: ["a", "b"] });
      for (const path of ["mood", "luck", "scars.0"]) await actor.update({ [`system.${path}`]: "x", "system.hp": 1 });
      return actor.toObject().system;
    });
    expect(system).toMatchObject({ hp: 5, scars: ["a", "b"] });
    takeFaults(/not a valid choice/, /"system.luck" is not in the schema/, /index of the array "system.scars"/);
  });

  test("a key is deleted only in this generation's way", async () => {
    const skills = await referee.evaluate(async () => {
      const actor = await hero({ skills: { old: 1, new: 2 } });
      await actor.update({ "system.skills.-=old": null });
      if (foundry.data.operators)
        await actor.update({ "system.skills.new": new foundry.data.operators.ForcedDeletion() });
      return Object.keys(actor.system.skills);
    });
    expect(skills).toEqual(generation === 13 ? ["new"] : ["old"]);
    takeFaults(...(generation === 13 ? [] : [/deprecated/]));
  });

  test("a missing translation, a missing value and an old global are faults", async () => {
    expect(await referee.evaluate(() => game.i18n.format("PLAIN.greeting", { name: "Ann" }))).toBe("Hello, Ann");
    for (const code of ['game.i18n.localize("PLAIN.nothing")', 'game.i18n.format("PLAIN.greeting")', "Actors"])
      await expect(referee.evaluate(code)).rejects.toThrow("Preview fault");
    takeFaults(/no translation/, /no value for \{name\}/, /global Actors/);
  });

  test("every client's hooks get the difference, the options and the writer", async () => {
    await player.evaluate(() =>
      Hooks.once("updateActor", (_actor, changed, { why }, userId) => {
        globalThis.seen = [changed.system, why, game.users.get(userId).name];
      }),
    );
    await referee.evaluate(async () => (await hero()).update({ system: { hp: 1, mood: "calm" } }, { why: "fall" }));
    await expect.poll(() => player.evaluate(() => globalThis.seen)).toEqual([{ hp: 1 }, "fall", "Referee"]);
  });

  test("an update that changes nothing is sent only when asked for", async () => {
    const changed = await referee.evaluate(async () => {
      const [actor, seen] = [await hero(), []];
      const hook = Hooks.on("updateActor", (_actor, { system }) => seen.push(system));
      for (const diff of [true, false]) await actor.update({ "system.hp": 5 }, { diff });
      Hooks.off("updateActor", hook);
      return seen;
    });
    expect(changed).toEqual([{ hp: 5 }]);
  });

  test("a hook cancels a write, and the server refuses a used id or a missing permission", async () => {
    const result = await referee.evaluate(async () => {
      const data = (await hero()).toObject();
      Hooks.once("preCreateActor", () => false);
      return [
        await hero(),
        (await Actor.create(data)).id === data._id,
        await Actor.create(data, { keepId: true }).catch(String),
      ];
    });
    expect(result).toEqual([undefined, false, expect.stringMatching(/already exists/)]);
    await expect(player.evaluate(() => Actor.create({ name: "Bo", type: "hero" }))).rejects.toThrow("lacks permission");
  });

  test("an unlinked token keeps its own changes, and inherits the rest", async () => {
    const uuid = await referee.evaluate(async () => {
      const base = await hero({}, { items: ["Rope", "Lamp", "Map"].map((name) => ({ name, type: "tool" })) });
      const scene = await Scene.create({ name: "Field", active: false });
      const [{ actor }] = await scene.createEmbeddedDocuments("Token", [await base.getTokenDocument()]);
      await actor.update({ "system.hp": 1 });
      await actor.items.getName("Rope").delete();
      await actor.items.getName("Lamp").update({ name: "Torch" });
      await base.update({ system: { hp: 9, mood: "angry" } });
      return actor.uuid;
    });
    const both = (address) => {
      const actor = fromUuidSync(address);
      return (
        actor &&
        [actor, actor.token.baseActor].map(({ system, items }) => [
          system.hp,
          system.mood,
          ...items.map((item) => item.name),
        ])
      );
    };
    const expected = [
      [1, "angry", "Torch", "Map"],
      [9, "angry", "Rope", "Lamp", "Map"],
    ];
    expect(await referee.evaluate(both, uuid)).toEqual(expected);
    await expect.poll(() => player.evaluate(both, uuid)).toEqual(expected);
    await table.reload(player);
    expect(await player.evaluate(both, uuid)).toEqual(expected);
  });

  test("an effect changes prepared data until it is removed", async () => {
    const values = await referee.evaluate(async () => {
      const actor = await hero();
      const change = { key: "system.hp", value: "2" };
      const data =
        game.release.generation === 13
          ? { changes: [{ ...change, mode: 2 }] }
          : { system: { changes: [{ ...change, type: "add" }] } };
      const effect = await ActiveEffect.create({ name: "Brave", ...data }, { parent: actor });
      const during = [actor.system.hp, actor._source.system.hp];
      await effect.delete();
      return [...during, actor.system.hp];
    });
    expect(values).toEqual([7, 5, 5]);
  });

  test("world settings and the time reach the player", async () => {
    await player.evaluate(() => Hooks.once("updateWorldTime", (...times) => (globalThis.times = times.slice(0, 2))));
    await referee.evaluate(() => game.settings.set("plain", "speed", 3).then(() => game.time.advance(60)));
    await expect.poll(() => player.evaluate(() => globalThis.times)).toEqual([60, 60]);
    expect(await player.evaluate(() => game.settings.get("plain", "speed"))).toBe(3);
  });

  test("combat goes by initiative, and wraps into the next round", async () => {
    const order = await referee.evaluate(async () => {
      const combatants = [1, 9].map((initiative) => ({ name: `Rolled ${initiative}`, initiative }));
      const combat = await Combat.create({ combatants });
      const moments = [];
      for (const step of ["startCombat", "nextTurn", "nextTurn", "previousTurn"]) {
        await combat[step]();
        moments.push(`${combat.round}: ${combat.combatant.name}`);
      }
      return moments;
    });
    expect(order).toEqual(["1: Rolled 9", "1: Rolled 1", "2: Rolled 9", "1: Rolled 1"]);
  });

  test("formulas come to their totals", async () => {
    const cases = [
      ["2 * (1d6 + 3) - 1", [4], 13],
      ["4d6kh3", [1, 6, 3, 5], 14],
      ["3d6dh", [2, 6, 3], 5],
      ["4d6cs>=4", [4, 3, 6, 1], 2],
      ["2d6x", [6, 2, 6, 1], 15],
      ["1d6r1", [1, 1], 1],
    ] as const;
    for (const [formula, faces, total] of cases) {
      await fixDice(referee, [...faces], 6);
      expect(await referee.evaluate(async (text) => (await new Roll(text).evaluate()).total, formula)).toBe(total);
    }
    await expect(referee.evaluate(() => new Roll("1000d6").evaluate())).rejects.toThrow("999");
    expect(await referee.evaluate(() => ["1d6 +", "alert(1)", "(2"].some(Roll.validate))).toBe(false);
  });

  test("a private roll hides its result, and a message loses the tags that Foundry forbids", async () => {
    await fixDice(referee, [7]);
    await referee.evaluate(async () => {
      await new Roll("1d10").toMessage(
        {},
        game.release.generation === 13 ? { rollMode: "gmroll" } : { messageMode: "gm" },
      );
      await ChatMessage.create({ content: '<b onclick="x()">Chart</b><svg><circle r="1"/></svg>' });
    });
    await expect.poll(() => referee.locator(".dice-total").textContent()).toBe("7");
    await expect.poll(() => player.locator(".dice-total").textContent()).toBe("?");
    expect(await referee.evaluate(() => game.messages.contents.at(-1).content)).toBe("<b>Chart</b>");
  });
});
