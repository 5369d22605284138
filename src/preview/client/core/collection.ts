/** A Map that iterates over its values. */
export class Collection<Value> {
  readonly #entries: Map<string, Value>;

  constructor(entries?: Iterable<[string, Value]>) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): Value[] {
    return [...this.#entries.values()];
  }

  get(key: unknown, { strict = false } = {}): Value | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return this.#entries.get(key as string);
  }

  set(key: string, value: Value): this {
    this.#entries.set(key, value);
    return this;
  }

  getName = (name: string): Value | undefined => this.find((value) => (value as { name?: string }).name === name);
  has = (key: unknown): boolean => this.#entries.has(key as string);
  delete = (key: string): boolean => this.#entries.delete(key);
  clear = (): void => this.#entries.clear();
  keys = (): MapIterator<string> => this.#entries.keys();
  values = (): MapIterator<Value> => this.#entries.values();
  entries = (): MapIterator<[string, Value]> => this.#entries.entries();
  find = (test: (value: Value) => unknown): Value | undefined => this.contents.find(test);
  filter = (test: (value: Value) => unknown): Value[] => this.contents.filter(test);
  some = (test: (value: Value) => unknown): boolean => this.contents.some(test);
  every = (test: (value: Value) => unknown): boolean => this.contents.every(test);
  forEach = (visit: (value: Value) => void): void => this.contents.forEach((value) => visit(value));
  map = <Out>(change: (value: Value, index: number) => Out): Out[] => this.contents.map(change);
  reduce = <Sum>(add: (sum: Sum, value: Value) => Sum, start: Sum): Sum => this.contents.reduce(add, start);
  toJSON = (): Value[] => this.contents;

  [Symbol.iterator](): MapIterator<Value> {
    return this.values();
  }
}
