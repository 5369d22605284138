import { createHash, randomBytes } from "node:crypto";
import { DatabaseSync } from "node:sqlite";
import { FORMAT, LIMITS } from "../engine/limits.ts";
import { Refusal } from "../engine/refusal.ts";
import { tokenFor } from "../engine/shared-war/hub-terms.ts";

/** "BMDW", which tells a hub's database from any other. */
const APPLICATION_ID = 0x42_4d_44_57;

const SCHEMA = `
  BEGIN;
  CREATE TABLE IF NOT EXISTS tables (name TEXT NOT NULL UNIQUE, token_hash TEXT UNIQUE) STRICT;
  CREATE TABLE IF NOT EXISTS documents (name TEXT PRIMARY KEY, state BLOB NOT NULL) STRICT;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT};
  COMMIT;`;

export interface Invitation {
  name: string;
  isRevoked: boolean;
}

const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** The hub's database. The commands that invite and revoke open it while the hub runs. It holds only hashes of tokens. */
export class HubStore {
  readonly #db: DatabaseSync;

  constructor(path: string) {
    this.#db = new DatabaseSync(path, { timeout: 5000 });
    const {
      application_id: id,
      user_version: format,
      objects,
    } = this.#db
      .prepare(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) AS objects FROM pragma_application_id, pragma_user_version",
      )
      .get()!;
    if (objects === 0) this.#db.exec(SCHEMA);
    else if (id !== APPLICATION_ID) throw new Refusal("Shared.hub.notHub");
    else if (Number(format) > FORMAT) throw new Refusal("File.NewerFormat", { format: Number(format), known: FORMAT });
  }

  /** The first invited first. */
  invitations(): Invitation[] {
    const rows = this.#db.prepare("SELECT name, token_hash FROM tables ORDER BY rowid").all();
    return rows.map(({ name, token_hash }) => ({ name: String(name), isRevoked: token_hash === null }));
  }

  /** Gives a new token. Any that the table had stops working. */
  invite(name: string): string {
    const others = this.invitations().filter((table) => table.name !== name);
    if (others.length >= LIMITS.tablesInWar) throw new Refusal("Shared.hub.tooMany", { most: LIMITS.tablesInWar });
    const token = tokenFor(name, randomBytes(32).toString("base64url"));
    this.#db
      .prepare("INSERT INTO tables VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET token_hash = excluded.token_hash")
      .run(name, hashOf(token));
    return token;
  }

  /** What the table has played stays in the war. */
  revoke(name: string): void {
    const { changes } = this.#db.prepare("UPDATE tables SET token_hash = NULL WHERE name = ?").run(name);
    if (changes === 0) throw new Refusal("Shared.hub.noTable", { table: name });
  }

  tableWith(token: string): string | undefined {
    return this.#db.prepare("SELECT name FROM tables WHERE token_hash = ?").get(hashOf(token))?.name?.toString();
  }

  /** Changes when another process has written. */
  version(): number {
    return Number(this.#db.prepare("PRAGMA data_version").get()!.data_version);
  }

  load(document: string): Uint8Array | null {
    const state = this.#db.prepare("SELECT state FROM documents WHERE name = ?").get(document)?.state;
    return state instanceof Uint8Array ? state : null;
  }

  save(document: string, state: Uint8Array): void {
    this.#db.prepare("INSERT OR REPLACE INTO documents VALUES (?, ?)").run(document, state);
  }

  [Symbol.dispose](): void {
    this.#db.close();
  }
}
