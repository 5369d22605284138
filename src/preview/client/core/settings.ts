import { DataField } from "../data/data-field.ts";
import { DataModel } from "../data/data-model.ts";
import { Setting } from "../documents/setting.ts";
import { Hooks } from "./hooks.ts";
import { game } from "./state.ts";
import { deepClone, type Data } from "./utils.ts";

interface SettingConfig extends Data {
  scope?: "world" | "client" | "user";
  type?: unknown;
  default?: unknown;
  onChange?: (value: unknown, options: Data, userId: string) => void;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (typeof type !== "function" || value === null || value === undefined) return value;
  if (type.prototype instanceof DataModel) return new (type as typeof DataModel)(value as Data);
  return [String, Number, Boolean].some((primitive) => primitive === type) ? type(value) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Data>();

  register(namespace: string, key: string, config: SettingConfig): void {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...config, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: Data): void {
    this.menus.set(`${namespace}.${key}`, { ...config, key: `${namespace}.${key}`, namespace });
  }

  #configOf(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  #ownerOf(id: string): string | null {
    return this.#configOf(id).scope === "user" ? game.userId : null;
  }

  #read(id: string): unknown {
    const config = this.#configOf(id);
    const stored = game.data.settings!.find(({ key, user = null }) => key === id && user === this.#ownerOf(id));
    const json = config.scope === "client" ? localStorage.getItem(id) : (stored?.value as string | undefined);
    return cast(config, json ? JSON.parse(json) : deepClone(config.default));
  }

  get(namespace: string, key: string): unknown {
    return this.#read(`${namespace}.${key}`);
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const { scope, type } = this.#configOf(id);
    const failure = type instanceof DataField && type.validate(type.clean(deepClone(given)));
    if (failure) throw failure;
    const value = JSON.stringify(given);
    if (scope === "client") {
      localStorage.setItem(id, value);
      this.announce(id, options, game.userId);
      Hooks.callAll("clientSettingChanged", id, given, options);
    } else {
      if (!game.ready) throw new Error("You may not set a world setting before the game is ready.");
      const user = this.#ownerOf(id);
      const stored = game.collections.get("Setting")!.find((setting) => setting.key === id && setting.user === user);
      await (stored ? stored.update({ value }, options) : Setting.create({ key: id, value, user }, options));
    }
    return this.#read(id);
  }

  announce(id: string, options: Data, userId: string): void {
    this.settings.get(id)?.onChange?.(this.#read(id), options, userId);
  }
}
