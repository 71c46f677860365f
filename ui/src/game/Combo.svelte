<script lang="ts">
  import Flame from "@lucide/svelte/icons/flame";
  import { untrack } from "svelte";
  import type { Combo } from "../backend";
  import { t } from "../locales";
  import Chip from "./Chip.svelte";

  // It is made anew for each match, and its animation keeps the time from there.
  const { combo }: { combo: Combo } = $props();
  const { count, leftMs, fuseMs } = untrack(() => combo);
  let burning = $state(true);
</script>

{#if burning}
  <div data-combo={count} style:--swell={1.15 + Math.min(count, 10) * 0.04}>
    <Chip icon={Flame} tone="accent">
      {t("combo", { count })}
      <i
        style:animation-duration="{fuseMs}ms"
        style:animation-delay="{leftMs - fuseMs}ms"
        onanimationend={() => (burning = false)}
      ></i>
    </Chip>
  </div>
{/if}

<style>
  div {
    flex: none;
    animation: swell var(--slow) var(--settle);
  }

  i {
    position: absolute;
    inset: 0;
    border-bottom: 2px solid var(--accent);
    background: var(--accent-wash);
    transform-origin: left;
    animation: burn steps(40) forwards;
  }

  @keyframes swell {
    from {
      scale: var(--swell);
    }
  }

  @keyframes burn {
    to {
      scale: 0 1;
    }
  }
</style>
