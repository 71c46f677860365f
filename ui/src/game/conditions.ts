import Gauge from "@lucide/svelte/icons/gauge";
import Hourglass from "@lucide/svelte/icons/hourglass";
import RefreshCw from "@lucide/svelte/icons/refresh-cw";
import Route from "@lucide/svelte/icons/route";
import Spline from "@lucide/svelte/icons/spline";
import Timer from "@lucide/svelte/icons/timer";
import type { LucideIcon } from "@lucide/svelte";
import type { GameView, LevelView, Shift } from "../backend";
import { formatTime, t } from "../locales";
import { actions } from "./actions";
import { SHIFT_ICONS } from "./signs";
import { helpTerms } from "./wording";

/** One condition of a game, to be read before it starts. */
export interface Term {
  icon: LucideIcon;
  text: string;
}

/** The helps that are rationed by number, and the names of their rations. */
export const RATIONED = [
  ["hint", "hints"],
  ["shuffle", "shuffles"],
  ["undo", "undos"],
] as const;

function present(terms: (Term | false | null | 0)[]): Term[] {
  return terms.filter((term): term is Term => !!term);
}

function shiftTerm(shift: Shift): Term | false {
  return shift !== "none" && { icon: SHIFT_ICONS[shift], text: t(`shift-${shift}`) };
}

function limitTerm(ms: number): Term {
  return { icon: Timer, text: t("start-limit", { time: formatTime(ms) }) };
}

export function levelTerms({ rules, difficulty, limitMs, rations }: LevelView): Term[] {
  return present([
    { icon: rules.link === "free" ? Spline : Route, text: t(`link-${rules.link}`) },
    shiftTerm(rules.shift),
    difficulty && { icon: Gauge, text: t(`difficulty-${difficulty}`) },
    limitMs && limitTerm(limitMs),
    ...RATIONED.map(([help, ration]) => ({
      icon: actions[help].icon,
      text: t("start-help", { help: t(`ration-${ration}`), terms: rations[ration] ?? "∞" }),
    })),
  ]);
}

/** `shift` is named as it looks on this screen. */
export function startTerms({ clock: { countdown }, helps }: GameView, shift: Shift): Term[] {
  const seconds = (key: string, ms: number): string => t(key, { seconds: ms / 1000 });
  const { leftMs = 0, perMatchMs = 0, reshuffleMs = null } = countdown ?? {};
  return present([
    shiftTerm(shift),
    leftMs && limitTerm(leftMs),
    perMatchMs && { icon: Hourglass, text: seconds("start-per-match", perMatchMs) },
    reshuffleMs && { icon: RefreshCw, text: seconds("start-reshuffle", reshuffleMs) },
    ...RATIONED.map(
      ([help, ration]) =>
        helps[help].left && {
          icon: actions[help].icon,
          text: t("start-help", { help: t(`ration-${ration}`), terms: helpTerms(helps[help]) }),
        },
    ),
  ]);
}
