import { CONFIG, generation } from "../core/state.ts";
import { escapeHTML, getProperty, type Data } from "../core/utils.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { DiceTerm, OperatorTerm, RollTerm, type EvaluateOptions } from "./terms.ts";

export class Roll {
  static create(formula: string, data?: Data, options?: Data): Roll {
    return new CONFIG.Dice.rolls[0]!(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data): string {
    return formula.replaceAll(/@([\w.-]+)/g, (_, path: string) => String((getProperty(data, path) as number) ?? 0));
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map(({ formula }) => formula).join("");
  }

  static validate(formula: string): boolean {
    try {
      return new Roll(formula).evaluateSync({ minimize: true })._evaluated;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options?: Data): Roll {
    const states = new Set(terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
    if (states.size > 1) throw new Error("The terms of a Roll must be all evaluated, or none of them.");
    const roll = Object.assign(new this(Roll.getFormula(terms), {}, options), { terms });
    return states.has(true) ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)}: it is not in CONFIG.Dice.rolls.`);
    return Object.assign(new Class(data.formula as string, {}, data.options as Data), {
      terms: (data.terms as Data[]).map((term) => RollTerm.fromData(term)),
      _total: data.total,
      _evaluated: data.evaluated ?? true,
    });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  data: Data;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data).trim());
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map(({ total }) => total).join(" ");
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  _evaluateTotal(): number {
    return totalOf(this.terms);
  }

  #evaluate(options: EvaluateOptions): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._evaluated = true;
    this._total = this._evaluateTotal();
    return this;
  }

  async _evaluate(options: EvaluateOptions = {}): Promise<this> {
    // A caller that forgets to await finds no total, as in Foundry.
    await Promise.resolve();
    return this.#evaluate(options);
  }

  evaluate(options?: EvaluateOptions): Promise<this> {
    return this._evaluate(options);
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize)
      throw new Error("This Roll has dice, which cannot be evaluated synchronously.");
    return this.#evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  async getTooltip(): Promise<string> {
    const faces = this.dice.flatMap(({ faces: sides, results }) =>
      results.map(({ result, active, success }) => {
        const state = (active ? "" : " discarded") + (success ? " success" : "");
        return `<li class="roll die d${Number(sides)}${state}">${Number(result)}</li>`;
      }),
    );
    return `<div class="dice-tooltip"><ol class="dice-rolls">${faces.join("")}</ol></div>`;
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    return `<div class="dice-roll"><div class="dice-result">
      <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>
      ${isPrivate ? "" : await this.getTooltip()}
      <div class="dice-total">${isPrivate ? "?" : escapeHTML(this.total)}</div></div></div>`;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] };
    const { documentClass } = CONFIG.ChatMessage!;
    if (!create) return new documentClass(message).toObject();
    const modeKey = generation >= 14 ? "messageMode" : "rollMode";
    return documentClass.create(message, { ...options, [modeKey]: options[modeKey] ?? "roll" });
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
