import { type Hex, hexDistance } from "../../hex/hex.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Location } from "../../sector/location.ts";
import { HOURS_IN_DAY } from "../../war/time.ts";
import { homeOf, type War } from "../../war/war.ts";
import { defenceBonus, defendersAt, strengthOfArmies } from "../siege.ts";
import type { Army } from "../state.ts";

/** One faction's picture of the war. It knows who holds each Location, and the rest only near its own worlds and armies. */
export class Knowledge {
  readonly faction: string;
  readonly own: Location[];
  readonly #war: War;
  readonly #rules: Rules;
  readonly #eyes: Hex[];

  constructor(war: War, faction: string, rules: Rules) {
    this.faction = faction;
    this.own = [...war.locations.values()].filter(({ influence }) => influence === faction);
    this.#war = war;
    this.#rules = rules;
    const armies = [...war.armies.values()].filter((army) => army.faction === faction && !army.voyage);
    this.#eyes = [...new Set([...this.own.map(({ id }) => homeOf(war, id).hex), ...armies.map(({ hex }) => hex)])];
  }

  sees(location: string): boolean {
    const hex = this.#war.locations.has(location) && homeOf(this.#war, location).hex;
    return hex && this.#eyes.some((eye) => hexDistance(eye, hex) <= this.#rules.enemy.sight);
  }

  /** What an attack there would meet, as far as it can tell. */
  defenceOf({ id, secLevel }: Location): { defence: number; bonus: number } {
    if (!this.sees(id)) return { defence: this.#rules.enemy.assumedSecLevel, bonus: 0 };
    const defence = secLevel + strengthOfArmies(defendersAt(this.#war, id));
    return { defence, bonus: defenceBonus(this.#war, id, this.#rules) };
  }

  /** Its own, and those that stand at or have left a place that it sees. */
  armies(): Army[] {
    return [...this.#war.armies.values()].filter((army) => army.faction === this.faction || this.sees(army.location));
  }

  /** Where Forces were when they last raised an alert, which may not be where they are. */
  sightings(): { force: string; location: string; hour: number }[] {
    const since = this.#war.hour - this.#rules.enemy.memoryDays * HOURS_IN_DAY;
    return [...this.#war.sightings.values()].filter(
      ({ faction, hour, location }) => faction === this.faction && hour >= since && this.#war.locations.has(location),
    );
  }
}
