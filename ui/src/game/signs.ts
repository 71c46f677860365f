import ArrowDown from "@lucide/svelte/icons/arrow-down";
import ArrowDownUp from "@lucide/svelte/icons/arrow-down-up";
import ArrowLeft from "@lucide/svelte/icons/arrow-left";
import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
import ArrowRight from "@lucide/svelte/icons/arrow-right";
import ArrowRightLeft from "@lucide/svelte/icons/arrow-right-left";
import ArrowUp from "@lucide/svelte/icons/arrow-up";
import ArrowUpDown from "@lucide/svelte/icons/arrow-up-down";
import CircleCheck from "@lucide/svelte/icons/circle-check";
import CircleQuestionMark from "@lucide/svelte/icons/circle-question-mark";
import CircleX from "@lucide/svelte/icons/circle-x";
import Ellipsis from "@lucide/svelte/icons/ellipsis";
import Expand from "@lucide/svelte/icons/expand";
import FoldHorizontal from "@lucide/svelte/icons/fold-horizontal";
import FoldVertical from "@lucide/svelte/icons/fold-vertical";
import Shrink from "@lucide/svelte/icons/shrink";
import UnfoldHorizontal from "@lucide/svelte/icons/unfold-horizontal";
import UnfoldVertical from "@lucide/svelte/icons/unfold-vertical";
import type { LucideIcon } from "@lucide/svelte";
import type { Shift, Standing } from "../backend";

export const SHIFT_ICONS: Record<Exclude<Shift, "none">, LucideIcon> = {
  left: ArrowLeft,
  right: ArrowRight,
  up: ArrowUp,
  down: ArrowDown,
  "apart-x": UnfoldHorizontal,
  "apart-y": UnfoldVertical,
  "together-x": FoldHorizontal,
  "together-y": FoldVertical,
  "left-right": ArrowLeftRight,
  "right-left": ArrowRightLeft,
  "up-down": ArrowUpDown,
  "down-up": ArrowDownUp,
  outward: Expand,
  inward: Shrink,
};

export const STANDING_LOOKS: Record<Standing, { icon: LucideIcon; tone?: "good" | "danger" }> = {
  pending: { icon: Ellipsis },
  winnable: { icon: CircleCheck, tone: "good" },
  lost: { icon: CircleX, tone: "danger" },
  unknown: { icon: CircleQuestionMark },
};
