import { type Hex, parseHex } from "../../engine/hex/hex.ts";
import { Refusal } from "../../engine/refusal.ts";
import { BadInput } from "../bad-input.ts";
import { words } from "./refusal-text.ts";

export function zoneOption(flag: string, text: string, size: number): Hex {
  try {
    return parseHex(text, size);
  } catch (cause) {
    if (cause instanceof Refusal) throw new BadInput(`${flag}: ${words(`Refusal.${cause.code}`, cause.data)}`);
    throw cause;
  }
}
