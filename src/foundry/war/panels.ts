/** One tab of the war room. */
export interface WarRoomPanel {
  template: string;
  /** Partials that the template names by path. */
  templates?: string[];
  context(): object | Promise<object>;
  /** For a button with `data-action="command" data-command="NAME"`, or a control with `data-control="NAME"` as it changes. */
  commands?: Record<string, (element: HTMLElement, panel: HTMLElement) => unknown>;
}

export interface PanelListing {
  id: string;
  /** A key under `BMD.`. */
  label: string;
  /** Tabs run from low to high. */
  order: number;
  shown?: () => boolean;
  /** How many things in it await this user. */
  waiting?: () => number;
  load: () => Promise<WarRoomPanel>;
}

const listings: PanelListing[] = [];

/** Add it during `init`. */
export function addWarRoomPanel(listing: PanelListing): void {
  listings.push(listing);
}

export function warRoomPanels(): PanelListing[] {
  return listings.filter((listing) => listing.shown?.() ?? true).toSorted((a, b) => a.order - b.order);
}
