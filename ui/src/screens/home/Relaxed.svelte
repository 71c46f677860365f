<!-- @component The three games without limits. Each goes back to the game kept there, or deals one. -->
<script lang="ts">
  import { navigation } from "../../app/navigation.svelte";
  import { session } from "../../app/session.svelte";
  import type { Preset } from "../../backend";
  import Plate from "../../board/Plate.svelte";
  import { keptGame, playGame } from "../../game/starting";
  import { PRESETS } from "../../game/wording";
  import { t } from "../../locales";
  import { chooseFaces } from "../../tilesets";
  import Shisen from "./Shisen.svelte";

  const tileSet = $derived(session.view.settings.tileSet);
  const faces = $derived([...chooseFaces(tileSet, [..."ABC"], 8).values()]);

  function play(preset: Preset): void {
    if (preset === "shisen") navigation.open(Shisen);
    else playGame(preset, { type: "relaxed", preset, difficulty: null });
  }
</script>

<section class="panel">
  <h3 class="soft">{t("home-relaxed")}</h3>
  {#each PRESETS as preset, index (preset)}
    {const kept = $derived(keptGame(preset))}
    <button class="quiet" data-preset={preset} onclick={() => play(preset)}>
      <span class="pair">
        {#each { length: 2 }, copy (copy)}<span><Plate art={faces[index].art} /></span>{/each}
      </span>
      <span class="words">
        <b>{t(`preset-${preset}`)}</b>
        <small class={kept ? "kept" : "soft"}>
          {kept ? t("tiles-left", { tiles: kept.tilesLeft }) : t(`preset-${preset}-about`)}
        </small>
      </span>
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-area: relaxed;
    grid-template-columns: repeat(auto-fit, minmax(max(5.5rem, 30%), 1fr));
    padding: 8px 4px 4px;
  }

  h3 {
    grid-column: 1 / -1;
    font: 800 0.8rem var(--font);
    text-align: center;
  }

  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    padding: 6px 4px;
  }

  .pair {
    --cell: clamp(28px, 4.6vh, 42px);
    display: flex;
  }

  .pair > span {
    position: relative;
    width: var(--cell);
    height: calc(var(--cell) * 1.14);
    rotate: -8deg;
  }

  .pair > :last-child {
    margin: 2px 0 0 -4px;
    rotate: 8deg;
  }

  .words {
    display: grid;
    overflow-wrap: anywhere;
  }

  b {
    font: 600 1rem / 1.25 var(--font-display);
  }

  small {
    font-size: 0.72rem;
    line-height: 1.15;
    text-wrap: balance;
  }

  .kept {
    color: var(--accent);
    font-weight: 800;
  }

  @media (min-width: 720px) and (min-height: 521px) {
    button {
      flex-direction: row;
      justify-content: center;
      gap: 14px;
      padding: 10px;
      text-align: start;
    }

    b {
      font-size: 1.2rem;
    }

    small {
      font-size: 0.82rem;
    }
  }
</style>
