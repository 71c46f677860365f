import BookOpen from "@lucide/svelte/icons/book-open";
import House from "@lucide/svelte/icons/house";
import Keyboard from "@lucide/svelte/icons/keyboard";
import SettingsIcon from "@lucide/svelte/icons/settings";
import Trophy from "@lucide/svelte/icons/trophy";
import type { LucideIcon } from "@lucide/svelte";
import type { Component } from "svelte";
import Almanac from "./almanac/Almanac.svelte";
import Home from "./home/Home.svelte";
import Records from "./records/Records.svelte";
import Settings from "./settings/Settings.svelte";
import Shortcuts from "./Shortcuts.svelte";

export interface MenuEntry {
  /** The key of its message. */
  label: string;
  icon: LucideIcon;
  screen: Component<Record<string, never>>;
  /** The key that opens it from the game. */
  key?: string;
  /** The home screen leads to it too. */
  home?: boolean;
}

/** The screens that the game's menu leads to, in order. */
export const menuEntries: MenuEntry[] = [
  { label: "home-title", icon: House, screen: Home, key: "G" },
  { label: "records-title", icon: Trophy, screen: Records, home: true },
  { label: "almanac-title", icon: BookOpen, screen: Almanac, key: "A", home: true },
  { label: "settings-title", icon: SettingsIcon, screen: Settings, key: ",", home: true },
  { label: "shortcuts-title", icon: Keyboard, screen: Shortcuts, key: "?" },
];
