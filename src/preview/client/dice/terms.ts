import { CONFIG } from "../core/state.ts";
import { deepClone, type Data } from "../core/utils.ts";
import { applyModifier, MODIFIER, type DieResult } from "./modifiers.ts";

const MOST_DICE = 999;

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

export class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  static fromData({ class: name, evaluated, ...data }: Data): RollTerm {
    const known = { ...CONFIG.Dice.termTypes, ...CONFIG.Dice.terms };
    const Term = Object.values(known).find((type) => type.name === name);
    if (!Term) throw new Error(`The roll term ${String(name)} is not registered.`);
    return Object.assign(new Term(data), { _evaluated: evaluated ?? true });
  }

  options: Data;
  _evaluated = false;

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }

  get expression(): string {
    return "";
  }

  get total(): number | string | undefined {
    return undefined;
  }

  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }

  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(_options?: EvaluateOptions): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const own = Object.fromEntries(SERIALIZE_ATTRIBUTES.map((key) => [key, Reflect.get(this, key)]));
    return deepClone({ class: name, options: this.options, evaluated: this._evaluated, ...own });
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: { number?: number; options?: Data } = {}) {
    super(data);
    this.number = Number(data.number);
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;

  constructor(data: { operator?: string; options?: Data } = {}) {
    super(data);
    this.operator = data.operator ?? "+";
    this._evaluated = true;
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.operator;
  }
}

interface DiceData {
  number?: number;
  faces?: number;
  modifiers?: string[];
  results?: DieResult[];
  options?: Data;
}

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  static DENOMINATION = "";

  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: DiceData = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  override get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  roll({ minimize, maximize }: EvaluateOptions = {}): DieResult {
    if (this.results.length >= MOST_DICE * 2) throw new Error("The dice were rolled again too many times.");
    const result = { result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  override evaluate(options?: EvaluateOptions): this {
    if (this.number > MOST_DICE) throw new Error(`You may not evaluate a DiceTerm with more than ${MOST_DICE} dice.`);
    super.evaluate();
    while (this.results.length < this.number) this.roll(options);
    for (const [modifier] of this.modifiers.join("").matchAll(MODIFIER)) applyModifier(this, modifier);
    return this;
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
}
