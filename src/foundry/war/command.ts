import { CRUSADERS } from "../../engine/strategy/state.ts";

/** Any player may order the Crusaders' armies and works. The referee may order anyone's. */
export function mayCommand(user: User.Implementation, faction: string): boolean {
  return user.isGM || faction === CRUSADERS;
}
