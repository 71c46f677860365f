import { shortDate } from "../app/dates";
import { journey } from "../app/journey.svelte";
import type { Advice, HelpView, Luck, Mode, NearMiss, Preset } from "../backend";
import { t } from "../locales";

export const PRESETS: Preset[] = ["classic", "mid-autumn", "shisen"];

export function modeName(mode: Mode): string {
  if (mode.type === "shared" && mode.race) return t("race-title");
  return t(mode.type === "relaxed" ? `preset-${mode.preset}` : `mode-${mode.type}`);
}

/** What tells this game from others of its mode. */
export function modeDetail(mode: Mode): string | undefined {
  switch (mode.type) {
    case "relaxed":
      return mode.difficulty ? t(`difficulty-${mode.difficulty}`) : undefined;
    case "journey": {
      const level = journey.find(mode.level);
      return level && t("mode-level", { level: level.number });
    }
    case "arcade":
      return t("mode-stage", { stage: mode.stage });
    case "daily":
      return shortDate(mode.date);
  }
}

export function modeTitle(mode: Mode): string {
  return [modeName(mode), modeDetail(mode)].filter(Boolean).join(" · ");
}

/** The price and ration of a help, in words. */
export function helpTerms({ price, left }: Omit<HelpView, "available">): string {
  const terms = [
    price > 0 && t("help-price", { price }),
    left !== null && t("help-left", { left }),
  ];
  return terms.filter(Boolean).join(" · ");
}

export function whyNot({ blockers, extraCorners }: NearMiss): string {
  if (extraCorners.length > 0) return t("why-corners");
  return blockers.length > 0 ? t("why-blocked") : t("why-no-line");
}

export function mistakeText({ proved }: Extract<Advice, { type: "mistake" }>): string {
  return t(proved ? "mistake-proved" : "mistake-unproved");
}

export function missedLuck({ asked, measured }: Luck): string {
  const percent = Math.round(measured * 100);
  return t("luck-missed", { difficulty: t(`difficulty-${asked}`), percent });
}
