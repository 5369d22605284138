export interface HubSetting {
  address: string;
  token: string;
}

// A client setting stays in this browser, which may serve several worlds from one address.
const byWorld = (): Record<string, HubSetting | undefined> => JSON.parse(game.settings.get("bmd", "hubs"));

export function savedHub(): HubSetting | undefined {
  return new Map(Object.entries(byWorld())).get(game.world.id);
}

export async function saveHub(hub: HubSetting | undefined): Promise<void> {
  await game.settings.set("bmd", "hubs", JSON.stringify({ ...byWorld(), [game.world.id]: hub }));
}

export function registerHubSetting(): void {
  game.settings.register("bmd", "hubs", { scope: "client", config: false, type: String, default: "{}" });
}
