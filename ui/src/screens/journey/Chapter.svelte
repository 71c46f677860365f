<!-- @component A stretch of the map: its moon, and a trail of levels over the hills. -->
<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import { MediaQuery } from "svelte/reactivity";
  import { starsOf } from "../../app/journey.svelte";
  import type { LevelView } from "../../backend";
  import { t } from "../../locales";
  import Hills from "./Hills.svelte";
  import MoonPhase from "./MoonPhase.svelte";
  import Stop from "./Stop.svelte";
  import { windingTrail } from "./trail";

  interface Props {
    number: number;
    levels: LevelView[];
    /** The id of the level where the player stands. */
    here?: string;
  }

  const { number, levels, here }: Props = $props();
  const wide = new MediaQuery("min-width: 640px");
  const across = $derived(wide.current ? 6 : 4);
  const down = $derived(Math.ceil(levels.length / across));
  const { stops, path } = $derived(windingTrail(levels.length, across));
  const walked = $derived(windingTrail(levels.filter((level) => level.unlocked).length, across));
  const tally = $derived(starsOf(levels));
</script>

<section class="panel" style:--light="{8 + number * 7}%">
  <Hills chapter={number} />
  <header>
    <MoonPhase lit={(number - 1) / 4} />
    <h3>
      <small class="soft">{t("chapter-number", { chapter: number })}</small>
      {t(`chapter-${number}`)}
    </h3>
    <p role="img" aria-label={t("stars-of", tally)}>
      <Star size={16} color="var(--accent)" fill="var(--accent)" />
      {tally.stars}/{tally.most}
    </p>
  </header>
  <div class="trail" style:--down={down}>
    <svg viewBox="0 0 {across} {down}" preserveAspectRatio="none" aria-hidden="true">
      <path d={path} />
      <path class="walked" d={walked.path} />
    </svg>
    {#each levels as level, index (level.id)}
      {const { x, y } = $derived(stops[index])}
      <div class="stop" style:left="{(x / across) * 100}%" style:top="{(y / down) * 100}%">
        <Stop {level} here={level.id === here} />
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    --hills: var(--cloud);
    position: relative;
    padding: 14px 8px 16px;
    background: linear-gradient(
      var(--surface),
      color-mix(in srgb, var(--cloud) var(--light), var(--surface-top))
    );
  }

  :global([data-theme="day"]) section {
    --hills: var(--good);
    background: linear-gradient(
      color-mix(in srgb, var(--cloud) 70%, var(--surface-top)),
      color-mix(in srgb, var(--moon) var(--light), var(--surface)) 75%
    );
  }

  header {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px;
    padding: 0 8px 22px 4px;
  }

  h3 {
    display: grid;
    flex: 1;
    font-size: 1.25rem;
  }

  small {
    font: 800 0.76rem var(--font);
  }

  p {
    display: flex;
    align-items: center;
    gap: 5px;
    font-weight: 800;
  }

  .trail {
    position: relative;
    height: calc(var(--down) * 118px);
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--border-strong);
    stroke-width: 4;
    stroke-linecap: round;
    stroke-dasharray: 0 9;
    vector-effect: non-scaling-stroke;
  }

  .walked {
    stroke: var(--line);
    stroke-width: 5;
    stroke-dasharray: none;
  }

  .stop {
    position: absolute;
    translate: -50% -50%;
  }
</style>
