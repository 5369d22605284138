import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HocuspocusProvider } from "@hocuspocus/provider";
import { expect, onTestFinished, test, vi } from "vitest";
import { documentOf, tableOfToken } from "../../src/engine/shared-war/hub-terms.ts";
import { fingerprintOf } from "../../src/engine/shared-war/merge.ts";
import { HubLink } from "../../src/foundry/shared-war/hub-link.ts";
import { startHub } from "../../src/hub/hub.ts";
import { HubStore } from "../../src/hub/store.ts";
import { expectRefusal, runBmd, runJson } from "../cli/run-bmd.ts";
import { scratchFolder } from "../cli/scratch-folder.ts";
import { SECTOR } from "../engine/shared-war/tables.ts";
import { invite, runHub } from "./run-hub.ts";

const until = (read) => expect.poll(read, { timeout: 30_000 });
const newDb = () => join(scratchFolder(), "hub.sqlite");
const entryOf = (table, turn) => ({
  format: 1,
  id: `${table}:e${turn}`,
  table,
  hour: 0,
  order: [0, turn, turn],
  relayed: true,
  events: [],
});

async function seat(address, token) {
  const table = tableOfToken(token);
  const link = new HubLink({ address, token, table, onChange() {} });
  onTestFinished(() => link.close());
  await until(() => link.status).not.toBe("connecting");
  const [ids, refused] = [new Set<string>(), []];
  const read = () => {
    const { entries, refusals } = link.take(fingerprintOf(SECTOR));
    for (const { id } of entries) ids.add(id);
    refused.push(...refusals.map(({ code }) => code));
    return [...ids];
  };
  const write = (...turns) =>
    link.publish(
      SECTOR,
      turns.map((turn) => entryOf(table, turn)),
    );
  return { link, read, write, refused };
}

/** A document opened with the library alone, as a program other than BMD would. */
function openDocument(url, token, table) {
  const seen = { refused: false, closed: "" };
  const provider = new HocuspocusProvider({
    url,
    token,
    name: documentOf(table),
    onAuthenticationFailed: () => void (seen.refused = true),
    onClose: ({ event }) => void (seen.closed = event.reason),
  });
  onTestFinished(() => provider.destroy());
  return { provider, seen, entries: provider.document.getArray("entries") };
}

test("the hub listens on loopback, relays to a table invited later, and keeps the war when it stops", async () => {
  const db = newDb();
  const hub = await runHub(db);
  expect(hub.url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+$/);
  expectRefusal(runBmd(["war", "serve", "--db", db, "--port", `${hub.port}`]), "is in use");
  const monday = await seat(hub.url, invite(db, "Monday"));
  monday.write(1);
  const token = invite(db, "Friday");
  const friday = await seat(hub.url, token);
  friday.write(2);
  await until(monday.read).toEqual(["Friday:e2"]);
  await until(friday.read).toEqual(["Monday:e1"]);
  expect(readFileSync(db).includes(token.slice(-43))).toBe(false);

  expect(await hub.stop("SIGTERM")).toEqual([0, null]);
  for (const { link } of [monday, friday]) link.close();
  const later = await seat((await runHub(db)).url, token);
  expect(later.read().toSorted()).toEqual(["Friday:e2", "Monday:e1"]);
  expect(later.link.sector()).toEqual(SECTOR);
});

test("a token adds to its own log and reads the others, and does nothing else", async () => {
  const db = newDb();
  const [mondays, fridays] = [invite(db, "Monday"), invite(db, "Friday")];
  const { url } = await runHub(db);
  const monday = await seat(url, mondays);
  monday.write(1);

  const theirs = openDocument(url, fridays, "Monday");
  await until(() => theirs.entries.length).toBe(1);
  theirs.entries.push([JSON.stringify(entryOf("Monday", 2))]);
  const own = openDocument(url, fridays, "Friday");
  own.provider.document.getArray("fingerprint").push([fingerprintOf(SECTOR)]);
  own.entries.push([JSON.stringify(entryOf("Monday", 3)), "{", JSON.stringify(entryOf("Friday", 4))]);
  await until(monday.read).toEqual(["Friday:e4"]);
  expect(monday.refused).toEqual(["Shared.entry.notOwn", "Shared.entry.damaged"]);
  own.entries.delete(2);
  await until(() => own.seen.closed).toBe("rewritten");
  expect((await seat(url, mondays)).read().toSorted()).toEqual(["Friday:e4", "Monday:e1"]);

  for (const { seen } of [openDocument(url, "", "Monday"), openDocument(url, fridays, "Nobody")])
    await until(() => seen.refused).toBe(true);
});

test("revoking a token, or issuing another, cuts off a table that is connected, and leaves what it played", async () => {
  const db = newDb();
  const [mondays, fridays] = [invite(db, "Monday"), invite(db, "Friday")];
  const { url } = await runHub(db);
  const [monday, friday] = [await seat(url, mondays), await seat(url, fridays)];
  friday.write(1);
  await until(monday.read).toEqual(["Friday:e1"]);
  runJson("war", "revoke", "Friday", "--db", db);
  await until(() => friday.link.status).toBe("revoked");
  expect((await seat(url, fridays)).link.status).toBe("revoked");
  expect(runJson("war", "tables", "--db", db).tables.map(({ revoked }) => revoked)).toEqual([false, true]);

  const renewed = await seat(url, invite(db, "Monday"));
  await until(() => monday.link.status).toBe("revoked");
  expect(renewed.read()).toEqual(["Friday:e1"]);
});

test("a log that has reached its limit takes no more", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  using store = new HubStore(newDb());
  const token = store.invite("Monday");
  const hub = await startHub(store, { host: "127.0.0.1", port: 0, mostLogBytes: 100_000 });
  const monday = await seat(`ws://127.0.0.1:${hub.port}`, token);
  monday.write(...Array.from({ length: 1100 }, (_, turn) => turn));
  await until(() => monday.link.status).toBe("full");
  expect((await seat(`ws://127.0.0.1:${hub.port}`, token)).read()).toEqual([]);
  await hub.close();
});

test("the hub's commands name what is wrong, and leave another file alone", () => {
  const db = newDb();
  expectRefusal(runBmd(["war", "revoke", "Friday", "--db", db]), "There is no such file");
  invite(db, "Monday");
  expectRefusal(runBmd(["war", "revoke", "Friday", "--db", db]), 'No table named "Friday"');
  expectRefusal(runBmd(["war", "invite", " ", "--db", db]), "It must be a name");
  const text = "Some notes on the war. ".repeat(20);
  writeFileSync(db, text);
  expectRefusal(runBmd(["war", "invite", "Friday", "--db", db]), "not a database");
  expect(readFileSync(db, "utf8")).toBe(text);
});
