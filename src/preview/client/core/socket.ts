import type { ClientFrame, ServerFrame, Welcome, Write } from "../../shared/protocol.ts";
import type { ClientDocument } from "../documents/document.ts";
import { Hooks } from "./hooks.ts";
import { notifyError } from "./notify.ts";
import { game } from "./state.ts";
import { randomID } from "./utils.ts";

type Listener = (data: unknown, senderId: string) => unknown;
type Receiver = (write: Write, userId: string) => ClientDocument[];

export class GameSocket {
  activeUsers = new Set<string>();
  readonly welcome: Promise<Welcome>;
  readonly #socket = new WebSocket(`ws://${location.host}/${location.search}`);
  readonly #listeners = new Map<string, Listener[]>();
  readonly #awaited = new Map<string, PromiseWithResolvers<ClientDocument[]>>();
  /** Frames wait here until the world's documents exist. */
  readonly #early: ServerFrame[] = [];
  #receiver: Receiver | undefined;

  constructor() {
    const { promise, resolve, reject } = Promise.withResolvers<Welcome>();
    this.welcome = promise;
    this.#socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const frame = JSON.parse(data) as ServerFrame;
      if (frame.kind === "welcome") {
        this.activeUsers = new Set(frame.activeUsers);
        resolve(frame);
      } else if (this.#receiver) this.#handle(frame);
      else this.#early.push(frame);
    });
    this.#socket.addEventListener("close", ({ reason }) => {
      const error = new Error(reason || "The preview server has stopped. Start it again, and reload this page.");
      for (const waiting of [{ reject }, ...this.#awaited.values()]) waiting.reject(error);
      if (game.ready) notifyError(error.message);
    });
  }

  get connected(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  start(receiver: Receiver): void {
    this.#receiver = receiver;
    for (const frame of this.#early.splice(0)) this.#handle(frame);
  }

  #handle(frame: ServerFrame): void {
    if (frame.kind === "written") {
      const documents = this.#receiver!(frame.write, frame.userId);
      this.#awaited.get(frame.ticket)?.resolve(documents);
    } else if (frame.kind === "refused") {
      notifyError(frame.reason);
      this.#awaited.get(frame.ticket)?.reject(new Error(frame.reason));
    } else if (frame.kind === "emit") {
      for (const listener of this.#listeners.get(frame.name) ?? []) listener(frame.data, frame.userId);
    } else if (frame.kind === "presence") {
      this.activeUsers[frame.active ? "add" : "delete"](frame.userId);
      Hooks.callAll("userConnected", game.users.get(frame.userId), frame.active);
    }
  }

  #send(frame: ClientFrame): void {
    this.#socket.send(JSON.stringify(frame));
  }

  write(write: Write): Promise<ClientDocument[]> {
    if (!this.connected) return Promise.reject(new Error("The preview server has stopped, so nothing was saved."));
    const [ticket, answer] = [randomID(), Promise.withResolvers<ClientDocument[]>()];
    this.#awaited.set(ticket, answer);
    this.#send({ kind: "write", ticket, write });
    return answer.promise.finally(() => this.#awaited.delete(ticket));
  }

  emit(name: string, data: unknown = null, { recipients }: { recipients?: string[] } = {}): void {
    if (this.connected) this.#send({ kind: "emit", name, data, recipients });
  }

  on(name: string, listener: Listener): void {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
  }

  off(name: string, listener: Listener): void {
    this.#listeners.set(name, this.#listeners.get(name)?.filter((other) => other !== listener) ?? []);
  }
}
