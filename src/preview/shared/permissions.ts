import { DEFAULT_PERMISSIONS, DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "./constants.ts";
import type { Data } from "./objects.ts";
import type { Action, World } from "./protocol.ts";
import { baseActorOf, type Link } from "./world.ts";

const { INHERIT, NONE, OWNER } = DOCUMENT_OWNERSHIP_LEVELS;

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Drawing: "DRAWING_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Note: "NOTE_CREATE",
  Token: "TOKEN_CREATE",
};

const isGM = (user: Data): boolean => Number(user.role) >= USER_ROLES.ASSISTANT;

export function hasPermission(user: Data, permission: string): boolean {
  const granted = (user.permissions as Record<string, boolean> | undefined)?.[permission];
  return granted ?? Number(user.role) >= (DEFAULT_PERMISSIONS[permission] ?? USER_ROLES.GAMEMASTER);
}

/** The user's ownership of the last document in the chain. */
export function levelOf(world: World, user: Data, chain: Link[]): number {
  if (isGM(user)) return OWNER;
  const link = chain.at(-1);
  if (!link) return NONE;
  const { documentName, source } = link;
  if (source.author === user._id || (documentName === "User" && source._id === user._id)) return OWNER;
  let ownership = documentName === "Item" && chain.length > 1 ? undefined : source.ownership;
  if (documentName === "Token" || documentName === "Combatant") {
    const actor = baseActorOf(world, source);
    if (!actor) return documentName === "Token" ? OWNER : NONE;
    const delta = source.actorLink ? undefined : (source.delta as Data | undefined);
    ownership = { ...(actor.ownership as Data), ...(delta?.ownership as Data) };
  }
  const levels = ownership as Record<string, number> | undefined;
  const level = levels?.[String(user._id)] ?? levels?.default ?? INHERIT;
  return level === INHERIT ? levelOf(world, user, chain.slice(0, -1)) : level;
}

export function mayWrite(world: World, user: Data, action: Action, chain: Link[], changes: Data = {}): boolean {
  if (isGM(user)) return true;
  const { documentName, source } = chain.at(-1)!;
  const owns = levelOf(world, user, chain) === OWNER;
  const changesOnly = (...keys: string[]): boolean =>
    action === "update" && Object.keys(changes).every((key) => ["_id", "_stats", ...keys].includes(key));
  if (["ownership", "author", "role", "permissions"].some((key) => key in changes || `==${key}` in changes))
    return false;
  switch (documentName) {
    case "Setting":
      return source.user === user._id || hasPermission(user, "SETTINGS_MODIFY");
    case "Combat":
      return changesOnly("round", "turn");
    case "Combatant":
      return owns && (action === "create" || changesOnly("initiative", "defeated", "flags", "system"));
    case "Wall":
      return Boolean(source.door) && changesOnly("ds");
    case "ChatMessage":
    case "Macro":
      return owns;
    case "User":
      return owns && action === "update";
  }
  if (action === "update") return owns;
  if (action === "delete") return documentName === "Token" ? owns && hasPermission(user, "TOKEN_DELETE") : owns;
  const inScene = chain.at(-2)?.documentName === "Scene";
  if (chain.length > 1 && !inScene) return levelOf(world, user, chain.slice(0, -1)) === OWNER;
  return hasPermission(user, CREATE_PERMISSIONS[documentName] ?? "");
}
