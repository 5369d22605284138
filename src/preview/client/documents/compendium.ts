import type { PackContents, PackManifest, Source } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONST } from "../core/constants.ts";
import { CONFIG, game } from "../core/state.ts";
import { getProperty, setProperty, type Data } from "../core/utils.ts";
import type { ClientDocument } from "./document.ts";
import type { User } from "./user.ts";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const INDEX_FIELDS = ["_id", "name", "img", "type", "folder", "sort"];

/** Holds only the documents that have been asked for, as Foundry's does. */
export class CompendiumCollection extends Collection<ClientDocument> {
  readonly locked = true;
  readonly collection: string;
  readonly metadata: PackManifest & Data;
  readonly index = new Collection<Data>();
  readonly folders = new Collection<ClientDocument>();
  readonly #sources: Map<string, Source>;

  constructor(manifest: PackManifest, { documents, folders }: PackContents) {
    super();
    this.collection = `${game.system.id}.${manifest.name}`;
    this.metadata = { ...manifest, id: this.collection, packageName: game.system.id, packageType: "system" };
    this.#sources = new Map(documents.map((source) => [source._id, source]));
    for (const source of folders)
      this.folders.set(source._id, new CONFIG.Folder!.documentClass(source, { pack: this.collection }));
    this.#buildIndex(INDEX_FIELDS);
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof ClientDocument {
    return CONFIG[this.documentName]!.documentClass;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User): number {
    const ownership = this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    const granted = Object.entries(ownership).filter(([role]) => user.can(role));
    return Math.max(LEVELS.NONE, ...granted.map(([, level]) => LEVELS[level as keyof typeof LEVELS]));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #buildIndex(fields: string[]): void {
    for (const [id, source] of this.#sources) {
      const entry = this.index.get(id) ?? { uuid: this.getUuid(id) };
      for (const path of fields) setProperty(entry, path, getProperty(source, path));
      this.index.set(id, entry);
    }
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    this.#buildIndex(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    const source = this.#sources.get(id);
    if (source && !this.has(id)) this.set(id, new this.documentClass(source, { pack: this.collection }));
    return this.get(id);
  }

  async getDocuments(query: Data = {}): Promise<unknown[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) => [wanted].flat().includes(source[key.replace(/__in$/, "")]));
    return Promise.all([...this.#sources.values()].filter(matches).map(({ _id }) => this.getDocument(_id)));
  }
}
