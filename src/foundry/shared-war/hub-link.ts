import { HocuspocusProvider, HocuspocusProviderWebsocket } from "@hocuspocus/provider";
import * as Y from "yjs";
import { Refusal } from "../../engine/refusal.ts";
import type { Sector } from "../../engine/sector/sector.ts";
import { readRelayed } from "../../engine/shared-war/check-entry.ts";
import { ARRAYS, CLOSURES, documentOf, rosterSchema } from "../../engine/shared-war/hub-terms.ts";
import { fingerprintOf } from "../../engine/shared-war/merge.ts";
import type { Ordered } from "../../engine/shared-war/order.ts";
import { readSectorText } from "../../engine/war/war-file.ts";

// Nothing here touches Foundry, so that tests and benchmarks can run it in Node.

/** The provider drops a socket that has been silent for 30 seconds. */
const HEARTBEAT_MS = 15_000;
const MOST_RETRY_MS = 5000;

export type LinkStatus = "connecting" | "live" | keyof typeof CLOSURES;

export interface LinkOptions {
  address: string;
  token: string;
  table: string;
  /** The status has changed, or there are entries to take. */
  onChange(): void;
}

interface Log {
  provider: HocuspocusProvider;
  /** What has come and has not been taken. */
  unread: unknown[];
}

const arrayOf = ({ provider }: Log, name: keyof typeof ARRAYS): Y.Array<unknown> =>
  provider.document.getArray(ARRAYS[name]);

/** One table's connection to a hub. The documents live only as long as it does: the world's own log is the record. */
export class HubLink {
  readonly #options: LinkOptions;
  readonly #socket: HocuspocusProviderWebsocket;
  readonly #logs = new Map<string, Log>();
  /** The ids of the entries in this table's document. */
  readonly #published = new Set<string>();
  #roster: string[] | undefined;
  #closure: keyof typeof CLOSURES | undefined;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#socket = new HocuspocusProviderWebsocket({ url: options.address, maxDelay: MOST_RETRY_MS });
    this.#open(options.table);
  }

  get status(): LinkStatus {
    const isLive = this.#roster && [...this.#logs.values()].every(({ provider }) => provider.isSynced);
    return this.#closure ?? (isLive ? "live" : "connecting");
  }

  #open(table: string): void {
    const { token, onChange } = this.#options;
    const isOwn = table === this.#options.table;
    const provider = new HocuspocusProvider({
      websocketProvider: this.#socket,
      name: documentOf(table),
      token,
      awareness: null,
      forceSyncInterval: isOwn && HEARTBEAT_MS,
      onSynced: onChange,
      onAuthenticationFailed: () => this.#stop("revoked"),
      ...(isOwn && {
        onStateless: ({ payload }) => this.#follow(payload),
        onClose: ({ event: { reason } }) => {
          if (Object.hasOwn(CLOSURES, reason)) this.#stop(reason as keyof typeof CLOSURES);
          else queueMicrotask(onChange);
        },
      }),
    });
    const log: Log = { provider, unread: [] };
    this.#logs.set(table, log);
    arrayOf(log, "entries").observe(({ changes, transaction }) => {
      if (transaction.local) return;
      for (const item of changes.added) for (const text of item.content.getContent()) log.unread.push(text);
      onChange();
    });
    provider.attach();
  }

  #follow(roster: string): void {
    this.#roster = rosterSchema.parse(JSON.parse(roster));
    for (const table of this.#roster) if (!this.#logs.has(table)) this.#open(table);
    this.#options.onChange();
  }

  #stop(closure: keyof typeof CLOSURES): void {
    this.#closure ??= closure;
    this.close();
    this.#options.onChange();
  }

  /** The log of the first table to be invited that has brought a sector. */
  #founder(): Log | undefined {
    return this.#roster?.map((table) => this.#logs.get(table)!).find((log) => arrayOf(log, "sector").length > 0);
  }

  /** Of the war that this table has entered on the hub, or else would enter; nothing until a table has brought one. */
  fingerprint(): unknown {
    const logs = [this.#logs.get(this.#options.table), this.#founder()];
    return logs.map((log) => log && arrayOf(log, "fingerprint").get(0)).find(Boolean);
  }

  sector(): Sector | undefined {
    const founder = this.#founder();
    if (!founder) return undefined;
    const sector = readSectorText(String(arrayOf(founder, "sector").get(0)));
    if (fingerprintOf(sector) !== this.fingerprint()) throw new Refusal("Shared.hubSectorDamaged");
    return sector;
  }

  /** The entries that have come since the last call, this table's own from earlier visits among them. */
  take(fingerprint: string): { entries: Ordered[]; refusals: Refusal[] } {
    const [entries, refusals]: [Ordered[], Refusal[]] = [[], []];
    for (const [table, log] of this.#logs) {
      const texts = log.unread.splice(0);
      if (texts.length > 0 && arrayOf(log, "fingerprint").get(0) !== fingerprint) {
        refusals.push(new Refusal("Shared.entry.otherSector", { table }));
        continue;
      }
      for (const text of texts)
        try {
          entries.push(readRelayed(text, table));
          if (table === this.#options.table) this.#published.add(entries.at(-1)!.id);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          refusals.push(error);
        }
    }
    return { entries, refusals };
  }

  /** Adds those of this table's entries that its document lacks. Call `take` first. */
  publish(sector: Sector, entries: readonly Ordered[]): void {
    const own = this.#logs.get(this.#options.table)!;
    const fresh = entries.filter(({ id, table }) => table === this.#options.table && !this.#published.has(id));
    for (const { id } of fresh) this.#published.add(id);
    own.provider.document.transact(() => {
      if (arrayOf(own, "fingerprint").length === 0) arrayOf(own, "fingerprint").push([fingerprintOf(sector)]);
      if (!this.#founder()) arrayOf(own, "sector").push([JSON.stringify(sector)]);
      if (fresh.length > 0) arrayOf(own, "entries").push(fresh.map((entry) => JSON.stringify(entry)));
    });
  }

  close(): void {
    for (const { provider } of this.#logs.values()) provider.destroy();
    this.#socket.destroy();
  }
}
