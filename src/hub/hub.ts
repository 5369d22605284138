import { once } from "node:events";
import { Database } from "@hocuspocus/extension-database";
import { Server } from "@hocuspocus/server";
import * as Y from "yjs";
import { LIMITS } from "../engine/limits.ts";
import { CLOSURES, documentOf } from "../engine/shared-war/hub-terms.ts";
import type { HubStore } from "./store.ts";

const SYNC_STEP_1 = 0;
const FORBIDDEN = 4403;
const WATCH_MS = 500;

interface Seat {
  token: string;
}

export interface HubOptions {
  host: string;
  port: number;
  mostLogBytes?: number;
}

export interface Hub {
  port: number;
  close(): Promise<void>;
}

/** Hocuspocus closes the document with the `code` and `reason` of what a hook throws. */
const closure = (reason: string) => ({ code: FORBIDDEN, reason });

/** Relays and stores the tables' documents. It knows no rule of the game: each table checks what it reads. */
export async function startHub(store: HubStore, options: HubOptions): Promise<Hub> {
  const { host, port, mostLogBytes = LIMITS.hubLogMegabytes * 1_000_000 } = options;
  const sizes = new Map<string, number>();
  const names = (): string[] => store.invitations().map(({ name }) => name);
  let documents = new Set<string>();

  function isTablesDocument(name: string): boolean {
    if (!documents.has(name)) documents = new Set(names().map(documentOf));
    return documents.has(name);
  }

  const server = new Server<Seat>({
    quiet: true,
    debounce: 200,
    maxDebounce: 1000,
    maxPendingDocuments: LIMITS.tablesInWar + 1,
    maxUnauthenticatedQueueMessages: 4 * LIMITS.tablesInWar,
    websocketOptions: { maxPayload: 2 * mostLogBytes },
    extensions: [
      new Database({
        async fetch({ documentName }) {
          const state = store.load(documentName);
          sizes.set(documentName, state?.length ?? 0);
          return state;
        },
        async store({ documentName, state }) {
          store.save(documentName, state);
          sizes.set(documentName, state.length);
        },
      }),
    ],
    async onAuthenticate({ token, documentName, connectionConfig }) {
      const table = store.tableWith(token);
      if (table === undefined || !isTablesDocument(documentName)) throw closure(CLOSURES.revoked);
      connectionConfig.readOnly = documentName !== documentOf(table);
      return { token };
    },
    async connected({ connection, context }) {
      // It may have been revoked while the document loaded.
      if (store.tableWith(context.token) === undefined) connection.close(closure(CLOSURES.revoked));
      else if (!connection.readOnly) connection.sendStateless(JSON.stringify(names()));
    },
    async beforeSync({ connection, documentName, type, payload }) {
      if (connection.readOnly || type === SYNC_STEP_1) return;
      if (store.tableWith(connection.context.token) === undefined) throw closure(CLOSURES.revoked);
      const size = (sizes.get(documentName) ?? 0) + payload.length;
      const { structs, ds: deletions } = Y.decodeUpdate(payload);
      if (deletions.clients.size > 0) throw closure(CLOSURES.rewritten);
      if (structs.length > 0 && size > mostLogBytes) throw closure(CLOSURES.full);
      sizes.set(documentName, size);
    },
    // Presence would be a way to write to another table's document.
    async beforeHandleAwareness({ states }) {
      states.clear();
    },
  });

  let version = store.version();
  function followInvitations(): void {
    if (version === store.version()) return;
    version = store.version();
    const roster = JSON.stringify(names());
    const isValid = new Map<string, boolean>();
    for (const connection of server.hocuspocus.documents.values().flatMap((document) => document.getConnections())) {
      const { token } = connection.context as Seat;
      if (!isValid.getOrInsertComputed(token, () => store.tableWith(token) !== undefined))
        connection.close(closure(CLOSURES.revoked));
      else if (!connection.readOnly) connection.sendStateless(roster);
    }
  }

  // Hocuspocus's own `listen` never learns that the port is taken.
  await once(server.httpServer.listen(port, host), "listening");
  const watch = setInterval(followInvitations, WATCH_MS);
  const sockets = new Set<{ destroy(): void }>();
  server.httpServer.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  return {
    port: server.address.port,
    async close() {
      clearInterval(watch);
      await server.destroy();
      for (const socket of sockets) socket.destroy();
    },
  };
}
