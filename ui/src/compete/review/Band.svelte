<!-- @component How the game stood after each move, by colour, pattern, sign and word. -->
<script lang="ts">
  import type { ReviewStep } from "../../backend";
  import { STANDING_LOOKS } from "../../game/signs";
  import { t } from "../../locales";
  import { stretches } from "./reading";

  const { steps }: { steps: ReviewStep[] } = $props();
</script>

<div class="band">
  {#each stretches(steps) as { standing, length }, index (index)}
    {const { icon: Icon } = $derived(STANDING_LOOKS[standing])}
    <div class={["stretch", standing]} data-standing={standing} style:flex={length}>
      <b><Icon size={13} strokeWidth={3} /><span>{t(`sign-${standing}`)}</span></b>
    </div>
  {/each}
</div>

<style>
  .band {
    display: flex;
    overflow: hidden;
    border-radius: 6px;
  }

  .stretch {
    display: grid;
    place-content: center;
    container-type: inline-size;
    background: var(--fill, var(--hover));
    color: var(--text);
  }

  .winnable {
    --fill: var(--good);
    color: var(--surface);
  }

  .lost {
    --fill: var(--danger);
    background: repeating-linear-gradient(135deg, var(--fill) 0 6px, var(--surface) 6px 7.5px);
    color: var(--surface);
  }

  .unknown {
    --fill: var(--raised);
    background: radial-gradient(var(--text-soft) 25%, var(--fill) 32%) 0 0 / 5px 5px;
  }

  b {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 16px;
    padding-inline: 3px;
    border-radius: 8px;
    background: var(--fill);
    font-size: 11px;
    font-weight: 800;
    white-space: nowrap;
  }

  span {
    padding-inline-end: 4px;
  }

  @container (max-width: 116px) {
    span {
      display: none;
    }
  }

  @container (max-width: 20px) {
    b {
      display: none;
    }
  }
</style>
