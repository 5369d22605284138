import * as z from "zod";
import { COVERT_REGISTERS } from "../covert/state.ts";
import { PATRON_REGISTERS } from "../patrons/state.ts";
import { SPACE_REGISTERS } from "../space/state.ts";
import { STRATEGY_REGISTERS } from "../strategy/state.ts";

/** What each part of the war keeps between events: for each name, the schema of one value. */
const REGISTERS = {
  ...STRATEGY_REGISTERS,
  ...SPACE_REGISTERS,
  ...COVERT_REGISTERS,
  ...PATRON_REGISTERS,
} satisfies Record<string, z.ZodType>;

type Name = keyof typeof REGISTERS;
type Value<Register extends Name> = z.infer<(typeof REGISTERS)[Register]>;

export type Registers = { [Register in Name]: Map<string, Value<Register>> };
export type StoredRegisters = { [Register in Name]?: [string, Value<Register>][] };

const eachRegister = <Result>(make: (name: Name) => unknown): Result =>
  Object.fromEntries((Object.keys(REGISTERS) as Name[]).map((name) => [name, make(name)])) as Result;

export const storedRegistersSchema = z.object(
  eachRegister<z.ZodRawShape>((name) => z.array(z.tuple([z.string(), REGISTERS[name]])).optional()),
) as z.ZodType<StoredRegisters>;

export function copyRegisters(from: Registers | StoredRegisters): Registers {
  return eachRegister((name) => new Map<string, unknown>(from[name]));
}

export function storeRegisters(from: Registers): StoredRegisters {
  return eachRegister((name) => [...from[name]]);
}
