import { navigation } from "../app/navigation.svelte";
import { session } from "../app/session.svelte";
import { menuEntries } from "../screens";
import { actions } from "./actions";
import Menu from "./Menu.svelte";

export interface Shortcut {
  /** The key of its message. */
  label: string;
  keys: string[];
  run(): unknown;
}

export function allShortcuts(): Shortcut[] {
  const ofActions = Object.entries(actions).map(([name, { keys, enabled, run }]) => ({
    label: `action-${name}`,
    keys,
    run: () => enabled(session.game) && run(),
  }));
  const ofScreens = [{ label: "menu-title", screen: Menu, key: "M" }, ...menuEntries].flatMap(
    ({ label, screen, key }) =>
      key ? { label, keys: [key], run: () => navigation.open(screen) } : [],
  );
  return [...ofActions, ...ofScreens];
}

/** A key press as the shortcuts spell it. */
export function spell({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toUpperCase() : key;
  if (!ctrlKey && !metaKey) return name;
  return shiftKey && name === "Z" ? "Ctrl+Y" : `Ctrl+${name}`;
}
