<!-- @component A badge for the thing that a level is the first to have. -->
<script lang="ts">
  import Mountain from "@lucide/svelte/icons/mountain";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Route from "@lucide/svelte/icons/route";
  import Spline from "@lucide/svelte/icons/spline";
  import Timer from "@lucide/svelte/icons/timer";
  import type { LucideIcon } from "@lucide/svelte";
  import { SHIFT_ICONS } from "../../game/signs";

  const { introduces }: { introduces: string } = $props();
  const ICONS: Record<string, LucideIcon> = {
    ...SHIFT_ICONS,
    lines: Route,
    "free-lines": Spline,
    stones: Mountain,
    "time-limit": Timer,
  };
  const Icon = $derived(ICONS[introduces.replace("shift-", "")] ?? Puzzle);
</script>

<span><Icon size={13} strokeWidth={2.6} /></span>

<style>
  span {
    position: absolute;
    top: -5px;
    right: -7px;
    display: grid;
    padding: 4px;
    border: 1px solid var(--border-strong);
    border-radius: 50%;
    background: var(--surface);
    color: var(--accent);
  }
</style>
