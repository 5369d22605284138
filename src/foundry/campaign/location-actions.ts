export interface LocationAction {
  /** A key under `BMD.`. */
  label: string;
  /** A Font Awesome name, such as `fa-paw`. */
  icon: string;
  refereeOnly: boolean;
  run: (locationId: string) => unknown;
}

export const locationActions: LocationAction[] = [];

/** A button on each Location's page. Add it during `init`. */
export function addLocationAction(action: LocationAction): void {
  locationActions.push(action);
}
