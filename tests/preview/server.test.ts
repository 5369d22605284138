import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startPreview } from "../../src/preview/server/index.ts";

const SYSTEM = "tests/preview/plain-system";
const id = (name) => name.padEnd(16, "0");
const [REFEREE, PLAYER, OWN, OTHER, SCENE, TOKEN] = ["referee", "player", "own", "other", "scene", "token"].map(id);

const seed = {
  users: [
    { _id: REFEREE, name: "Referee", role: 4 },
    { _id: PLAYER, name: "Player", role: 1 },
  ],
  actors: [
    { _id: OWN, name: "Own", ownership: { default: 0, [PLAYER]: 3 } },
    { _id: OTHER, name: "Other", ownership: { default: 2 } },
  ],
  scenes: [{ _id: SCENE, tokens: [{ _id: TOKEN, actorId: OWN }] }],
};

async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), "bmd-preview-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

const start = (worldDir, systemDir = SYSTEM) =>
  startPreview({ systemDir, clientDir: "src/preview/client", worldDir, generation: 14, port: 0, strict: true, seed });

async function running(systemDir?) {
  const preview = await start(await scratch(), systemDir);
  onTestFinished(() => preview.close());
  return preview;
}

async function connect({ url }, user) {
  const socket = new WebSocket(`${url}?user=${user}`);
  const frames = [];
  socket.on("message", (bytes: Buffer) => frames.push(JSON.parse(bytes.toString())));
  await once(socket, "message");
  const send = (frame) => socket.send(JSON.stringify(frame));
  async function write(action, documentName, data, parentUuid = null) {
    const ticket = crypto.randomUUID();
    send({ kind: "write", ticket, write: { action, documentName, parentUuid, data, options: {} } });
    while (!frames.some((frame) => frame.ticket === ticket)) await once(socket, "message");
    return frames.find((frame) => frame.ticket === ticket).reason ?? "written";
  }
  return { socket, frames, send, write, welcome: frames[0] };
}

const NEW = id("new");

test.each([
  ["update their actor", "update", "Actor", { _id: OWN, name: "Mine" }, null],
  ["give their actor an item", "create", "Item", { _id: NEW }, `Actor.${OWN}`],
  ["move their token", "update", "Token", { _id: TOKEN, x: 1 }, `Scene.${SCENE}`],
  ["update their token's actor", "update", "Actor", { _id: OWN, name: "Copy" }, `Scene.${SCENE}.Token.${TOKEN}`],
  ["chat", "create", "ChatMessage", { _id: NEW, author: PLAYER }, null],
  ["fill their hotbar", "update", "User", { _id: PLAYER, hotbar: { 1: NEW } }, null],
])("a player may %s", async (_, action, documentName, data, parentUuid) => {
  const player = await connect(await running(), "Player");
  expect(await player.write(action, documentName, [data], parentUuid)).toBe("written");
});

test.each([
  ["update an actor they only observe", "update", "Actor", { _id: OTHER, name: "Mine" }, null],
  ["give that actor an item", "create", "Item", { _id: NEW }, `Actor.${OTHER}`],
  ["create an actor", "create", "Actor", { _id: NEW, ownership: { [PLAYER]: 3 } }, null],
  ["create a token", "create", "Token", { _id: NEW, actorId: OWN }, `Scene.${SCENE}`],
  ["change a scene", "update", "Scene", { _id: SCENE, name: "Mine" }, null],
  ["chat as someone else", "create", "ChatMessage", { _id: NEW, author: REFEREE }, null],
  ["change a world setting", "create", "Setting", { _id: NEW, key: "plain.speed" }, null],
  ["promote themselves", "update", "User", { _id: PLAYER, role: 4 }, null],
])("a player may not %s", async (_, action, documentName, data, parentUuid) => {
  const player = await connect(await running(), "Player");
  expect(await player.write(action, documentName, [data], parentUuid)).toMatch(/lacks permission/);
});

test("a batch with one bad document writes none of them", async () => {
  const preview = await running();
  const referee = await connect(preview, "Referee");
  expect(await referee.write("create", "Actor", [{ _id: NEW }, { _id: OWN }])).toMatch(/already exists/);
  expect(await referee.write("delete", "Actor", [{ _id: OWN }, { _id: OWN }])).toMatch(/does not exist/);
  expect(await referee.write("create", "Token", [{ _id: NEW }])).toMatch(/does not belong/);
  expect((await connect(preview, "Player")).welcome.world.actors).toEqual(seed.actors);
});

test("a socket message reaches the others, named by its true sender", async () => {
  const preview = await running();
  const [referee, player] = [await connect(preview, "Referee"), await connect(preview, "Player")];
  player.send({ kind: "emit", name: "system.other", data: 1 });
  player.send({ kind: "emit", name: "system.plain", data: 2, userId: REFEREE });
  const emitted = ({ frames }) => frames.filter(({ kind }) => kind === "emit");
  await expect.poll(() => emitted(referee)).toEqual([{ kind: "emit", name: "system.plain", data: 2, userId: PLAYER }]);
  await player.write("update", "Actor", [{ _id: OWN }]);
  expect(emitted(player)).toEqual([]);
  player.socket.close();
  await expect.poll(() => referee.frames.at(-1)).toEqual({ kind: "presence", userId: PLAYER, active: false });
});

test("an unreadable message ends only its own connection", async () => {
  const preview = await running();
  const [referee, player] = [await connect(preview, "Referee"), await connect(preview, "Player")];
  player.socket.send("{");
  await once(player.socket, "close");
  expect(await referee.write("delete", "Actor", [{ _id: OWN }])).toBe("written");
});

test("only the table's own page is served", async () => {
  const { url } = await running();
  const statusFor = async (headers) => (await once(get(url, { headers }), "response"))[0].resume().statusCode;
  expect(await statusFor({})).toBe(200);
  expect(await statusFor({ host: "elsewhere.test" })).toBe(403);
  await expect(once(new WebSocket(url, { origin: "http://elsewhere.test" }), "open")).rejects.toThrow(/401/);
});

test("a world outlasts its server, and is seeded only once", async () => {
  const folder = await scratch();
  const first = await start(folder);
  await (await connect(first, "Referee")).write("delete", "Actor", [{ _id: OTHER }]);
  await first.close();
  const second = await start(folder);
  const { welcome } = await connect(second, "Referee");
  await second.close();
  expect(welcome.world.actors.map(({ name }) => name)).toEqual(["Own"]);
});

test.each([
  ["cut short", '{"format":1,', /cannot be read/],
  ["from a later version", '{"format":2,"system":"plain","world":{}}', /format/],
  ["for another system", '{"format":1,"system":"other","world":{}}', /for the system "other"/],
])("a world file that is %s is refused and kept", async (_, text, message) => {
  const folder = await scratch();
  await writeFile(join(folder, "world.json"), text);
  await expect(start(folder)).rejects.toThrow(message);
  expect(await readFile(join(folder, "world.json"), "utf8")).toBe(text);
});

test("a compiled pack is read with its embedded documents", async () => {
  const [system, sources] = [await scratch(), await scratch()];
  await cp(SYSTEM, system, { recursive: true });
  const packs = [{ name: "heroes", type: "Actor", path: "heroes" }];
  await writeFile(join(system, "system.json"), JSON.stringify({ id: "plain", title: "Plain", packs }));
  const items = [{ _id: NEW, _key: `!actors.items!${OWN}.${NEW}`, name: "Rope" }];
  await writeFile(join(sources, "hero.json"), JSON.stringify({ _id: OWN, _key: `!actors!${OWN}`, items }));
  await compilePack(sources, join(system, "heroes"));
  const { welcome } = await connect(await running(system), "Referee");
  expect(welcome.packs.heroes.documents).toMatchObject([{ _id: OWN, items: [{ name: "Rope" }] }]);
});
