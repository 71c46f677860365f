import { prefersReducedMotion } from "svelte/motion";
import { MediaQuery } from "svelte/reactivity";
import type { Settings } from "../backend";
import { chooseLanguage } from "../locales";
import { setTempo } from "../styles/tempo";

const prefersLight = new MediaQuery("prefers-color-scheme: light");

export function themeFor(settings: Settings | null): "day" | "night" {
  if (settings && settings.theme !== "system") return settings.theme;
  return prefersLight.current ? "day" : "night";
}

/** Hands the settings to the style sheets and the translations. Before they load, the system decides. */
export function applySettings(settings: Settings | null): void {
  const root = document.documentElement;
  root.dataset.theme = themeFor(settings);
  root.lang = chooseLanguage(settings?.language ?? null);
  if (!settings) return;
  root.style.setProperty("--line-time", `${settings.lineMs}ms`);
  setTempo(settings.animationSpeed / 100, prefersReducedMotion.current);
}
