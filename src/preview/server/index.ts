import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { World } from "../shared/protocol.ts";
import { servePages } from "./pages.ts";
import { createRelay, type SeenWrite } from "./relay.ts";
import { readManifest, readPack } from "./system-folder.ts";
import { openWorld } from "./world-file.ts";

export interface PreviewOptions {
  systemDir: string;
  clientDir: string;
  worldDir: string;
  generation: 13 | 14;
  /** 0 takes any free port. */
  port: number;
  /** Whether faults throw, or are only logged. */
  strict: boolean;
  /** The documents of a new world. */
  seed?: Partial<World> | undefined;
  onWrite?: (write: SeenWrite) => void;
}

export interface Preview {
  url: string;
  close(): Promise<void>;
}

/** With no accounts, this is what keeps other sites open in the same browser away from the world. */
function isFromOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (!origin || origin === `http://${host}`);
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { systemDir, worldDir, port, seed, onWrite } = options;
  const manifest = readManifest(systemDir);
  const packs = Object.fromEntries(
    await Promise.all(
      (manifest.packs ?? []).map(async (pack) => [pack.name, await readPack(systemDir, pack)] as const),
    ),
  );
  const file = openWorld(worldDir, manifest.id, seed);
  const seat = createRelay({ file, manifest, packs, onWrite });
  const serve = servePages({ ...options, systemId: manifest.id });

  const server = createServer((request, response) =>
    isFromOwnPage(request) ? serve(request, response) : response.writeHead(403).end(),
  );
  await once(server.listen(port, "127.0.0.1"), "listening");
  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }) => isFromOwnPage(req),
  });
  sockets.on("connection", (socket, { url }) => seat(socket, new URLSearchParams(url?.split("?")[1]).get("user")));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      file.close();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
