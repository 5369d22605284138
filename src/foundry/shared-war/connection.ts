import { Refusal } from "../../engine/refusal.ts";
import { tableOfToken } from "../../engine/shared-war/hub-terms.ts";
import { fingerprintOf } from "../../engine/shared-war/merge.ts";
import { ownPart } from "../../engine/shared-war/relay.ts";
import { refreshWindows } from "../apps/bmd-window.ts";
import { currentWar, startingSector, onWarChange, warEntries } from "../campaign/war-store.ts";
import { refusalText, warn } from "../words.ts";
import type { HubLink, LinkStatus } from "./hub-link.ts";
import { type HubSetting, savedHub, saveHub } from "./hub-setting.ts";
import { enterWar, receive, requireActiveReferee } from "./receive.ts";
import { nameRequest } from "./requests.ts";

export type HubState = LinkStatus | "off" | "empty" | "otherSector";

interface Session {
  table: string;
  link?: HubLink;
  /** The referee has just asked to join, so the world may be named or given the hub's sector. */
  isJoining: boolean;
}

let session: Session | undefined;
let state: HubState = "off";
let lastExchange: Promise<void> = Promise.resolve();
let isQueued = false;
/** Why entries have been left out since the page loaded, in words. */
const faults = new Set<string>();

export const hubState = (): HubState => state;
export const hubFaults = (): string[] => [...faults];

function show(next: HubState): void {
  if (state === next) return;
  state = next;
  refreshWindows();
}

function noteFault(refusal: Refusal): void {
  const text = refusalText(refusal);
  if (!faults.has(text)) warn(text);
  faults.add(text);
}

export function disconnect(reason: HubState = "off"): void {
  session?.link?.close();
  session = undefined;
  show(reason);
}

function stopFor(reason: Exclude<HubState, "off" | "empty" | "live" | "connecting">): void {
  disconnect(reason);
  warn(game.i18n.localize(`BMD.Shared.state.${reason}`));
}

/** Gives whether the world now has the hub's war, under this table's name. */
async function enter({ table }: Session, link: HubLink): Promise<boolean> {
  if (currentWar()) {
    if (currentWar()?.sharing?.home === undefined) await nameRequest.ask({ name: table });
    return true;
  }
  const sector = link.sector();
  if (!sector) return false;
  const { entries, refusals } = link.take(fingerprintOf(sector));
  refusals.forEach(noteFault);
  await enterWar(sector, entries, table);
  return true;
}

const fingerprints = new WeakMap<object, string>();

function ownFingerprint(): string | undefined {
  const sector = startingSector();
  if (sector && !fingerprints.has(sector)) fingerprints.set(sector, fingerprintOf(sector));
  return sector && fingerprints.get(sector);
}

async function exchange(): Promise<void> {
  const current = session;
  const link = current?.link;
  if (!current || !link) return;
  const { status } = link;
  if (status !== "live") return status === "connecting" ? show(status) : stopFor(status);
  const [ours, theirs] = [ownFingerprint(), link.fingerprint()];
  if (ours !== undefined && theirs !== undefined && ours !== theirs) return stopFor("otherSector");
  if (current.isJoining && !(await enter(current, link))) return show("empty");
  current.isJoining = false;
  if (currentWar()?.sharing?.home !== current.table || session !== current) return disconnect();

  const { entries, refusals } = link.take(ownFingerprint()!);
  refusals.forEach(noteFault);
  link.publish(startingSector()!, ownPart(warEntries()));
  if (entries.length > 0)
    for (const table of await receive(entries)) noteFault(new Refusal("Shared.keptFirst", { table }));
  if (session === current && link.status === "live") show("live");
}

/** After a failed write the connection ends. Connecting again reads every entry afresh. */
function queueExchange(): void {
  if (isQueued || !session) return;
  isQueued = true;
  lastExchange = lastExchange.then(async () => {
    isQueued = false;
    try {
      await exchange();
    } catch (error) {
      disconnect();
      if (error instanceof Refusal) noteFault(error);
      else reportError(error);
    }
  });
}

async function connect({ address, token }: HubSetting, isJoining: boolean): Promise<void> {
  disconnect("connecting");
  const next: Session = { table: tableOfToken(token)!, isJoining };
  session = next;
  const { HubLink } = await import("./hub-link.ts");
  if (session === next) next.link = new HubLink({ address, token, table: next.table, onChange: queueExchange });
}

function checkAddress(address: string): void {
  if (!/^wss?:\/\/[^\s#@]+$/.test(address) || !URL.canParse(address)) throw new Refusal("Shared.address");
  const { protocol, hostname } = new URL(address);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  if (location.protocol === "https:" && protocol === "ws:" && !isLocal) throw new Refusal("Shared.insecure");
}

export async function join(hub: HubSetting): Promise<void> {
  requireActiveReferee();
  checkAddress(hub.address);
  const [table, home] = [tableOfToken(hub.token), currentWar()?.sharing?.home];
  if (table === undefined) throw new Refusal("Shared.token");
  if (home !== undefined && home !== table) throw new Refusal("Shared.otherTable", { home, table });
  await saveHub(hub);
  await connect(hub, true);
}

export async function leave(): Promise<void> {
  await saveHub(undefined);
  disconnect();
}

let wasActive = false;

/** Connects to the saved hub when this user becomes the active referee, and lets go when another does. */
export function resume(): void {
  const [hub, isActive] = [savedHub(), game.user.isActiveGM];
  if (!isActive) disconnect();
  else if (!wasActive && !session && hub && tableOfToken(hub.token) === currentWar()?.sharing?.home)
    void connect(hub, false);
  wasActive = isActive;
}

onWarChange(queueExchange);
