import Keyboard from "@lucide/svelte/icons/keyboard";
import LayoutGrid from "@lucide/svelte/icons/layout-grid";
import type { LucideIcon } from "@lucide/svelte";
import type { Component } from "svelte";
import Chooser from "./Chooser.svelte";
import Shortcuts from "./Shortcuts.svelte";

export interface MenuEntry {
  /** The key of its message. */
  label: string;
  icon: LucideIcon;
  screen: Component<Record<string, never>>;
  /** The key that opens it from the game. */
  key?: string;
}

/** The screens that the game's menu leads to, in order. */
export const menuEntries: MenuEntry[] = [
  { label: "chooser-title", icon: LayoutGrid, screen: Chooser, key: "G" },
  { label: "shortcuts-title", icon: Keyboard, screen: Shortcuts, key: "?" },
];
