import type { Data } from "./objects.ts";

export type Source = Data & { _id: string };

/** Each world collection's stored documents, by the collection's name. */
export type World = Record<string, Source[]>;

export type Action = "create" | "update" | "delete";

export interface Write {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  /** Whole documents to create, the changes of an update, or only the ids to delete. */
  data: Source[];
  options: Data;
}

export interface PackManifest {
  name: string;
  label: string;
  type: string;
  path: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Data>;
  packs?: PackManifest[];
  socket?: boolean;
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface PackContents {
  documents: Source[];
  folders: Source[];
}

export interface Welcome {
  kind: "welcome";
  userId: string;
  activeUsers: string[];
  manifest: Manifest;
  world: World;
  packs: Record<string, PackContents>;
}

export type ClientFrame =
  | { kind: "write"; ticket: string; write: Write }
  | { kind: "emit"; name: string; data: unknown; recipients?: string[] | undefined };

export type ServerFrame =
  | Welcome
  | { kind: "written"; ticket: string; write: Write; userId: string }
  | { kind: "refused"; ticket: string; reason: string }
  | { kind: "emit"; name: string; data: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean };
