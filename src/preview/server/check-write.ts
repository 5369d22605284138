import { mayWrite } from "../shared/permissions.ts";
import type { Source, World, Write } from "../shared/protocol.ts";
import { chainTo, childOf } from "../shared/world.ts";

/** Throws unless the whole write can be applied. */
export function checkWrite(world: World, user: Source, { action, documentName, parentUuid, data }: Write): void {
  const chain = chainTo(world, parentUuid);
  const seen = new Set<string>();
  for (const entry of data) {
    const name = `${documentName} [${entry._id}]`;
    const stored = childOf(world, chain.at(-1), documentName, entry._id);
    const repeated = action !== "update" && seen.has(entry._id);
    seen.add(entry._id);
    if (action === "create" && (stored || repeated)) throw new Error(`${name} already exists.`);
    if (action !== "create" && (!stored || repeated)) throw new Error(`${name} does not exist.`);
    const target = [...chain, { documentName, source: stored ?? entry }];
    if (!mayWrite(world, user, action, target, action === "update" ? entry : {}))
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${name}.`);
  }
}
