<!-- @component A level on the map: a mooncake that is baked golden once it is won. -->
<script lang="ts">
  import { navigation } from "../../app/navigation.svelte";
  import type { LevelView } from "../../backend";
  import Stars from "../../game/Stars.svelte";
  import { t } from "../../locales";
  import rabbit from "../../tilesets/mooncakes/jade-rabbit.svg?no-inline";
  import LevelCard from "./LevelCard.svelte";
  import Novelty from "./Novelty.svelte";

  const { level, here }: { level: LevelView; here: boolean } = $props();
  const FLUTES = 12;
  const corners = Array.from({ length: FLUTES + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / FLUTES;
    return `${25 * Math.cos(angle)} ${25 * Math.sin(angle)}`;
  });
  const crust = `M${corners.join("A7.5 7.5 0 0 1 ")}`;

  function comeIntoView(button: HTMLElement): void {
    if (here) button.scrollIntoView({ block: "center" });
  }
</script>

<button
  class={{ here, won: level.stars > 0 }}
  data-level={level.number}
  data-stars={level.stars}
  disabled={!level.unlocked}
  onclick={() => navigation.open(LevelCard, { level })}
  {@attach comeIntoView}
>
  <svg viewBox="-30 -30 60 60" aria-hidden="true">
    <path class="side" d={crust} transform="translate(0 4)" />
    <path d={crust} />
    <circle r="19.5" />
  </svg>
  <b aria-hidden="true">{level.number}</b>
  <span class="spoken">
    {t(level.unlocked ? "mode-level" : "level-locked", { level: level.number })}
  </span>
  {#if level.stars > 0}<span class="stars"><Stars count={level.stars} size={17} /></span>{/if}
  {#if level.introduces && !here}<Novelty introduces={level.introduces} />{/if}
  {#if here}<img src={rabbit} alt="" />{/if}
</button>

<style>
  button {
    --top: var(--plate);
    --side: var(--plate-edge);
    position: relative;
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    border-radius: 50%;
    color: var(--line-casing);
    transition: scale var(--quick) var(--spring);
  }

  .won {
    --top: var(--chosen);
    --side: var(--chosen-edge);
  }

  button:disabled {
    --top: color-mix(in srgb, var(--cloud) 36%, var(--raised));
    --side: color-mix(in srgb, var(--top) 72%, var(--line-casing));
    color: var(--text);
    scale: 0.86;
  }

  .here {
    box-shadow: 0 2px 22px 4px var(--halo);
    scale: 1.1;
  }

  @media (hover: hover) {
    button:enabled:hover {
      scale: 1.16;
    }
  }

  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: var(--top);
  }

  .side {
    fill: var(--side);
  }

  circle {
    stroke: var(--side);
    stroke-width: 1.5;
  }

  b {
    position: relative;
    font: 700 min(1.25rem, 28px) / 1 var(--font-display);
  }

  .stars {
    position: absolute;
    top: calc(100% + 4px);
  }

  img {
    position: absolute;
    bottom: 42px;
    width: 40px;
    pointer-events: none;
    animation: hop calc(var(--beat) * 5) ease-in-out 3;
  }

  @keyframes hop {
    50% {
      translate: 0 -8px;
    }
  }
</style>
