declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, destination: string): Promise<void>;
}
