<!-- @component One of the relaxed games. It goes back to the game kept there, or deals one. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Snippet } from "svelte";
  import { session } from "../app/session.svelte";
  import type { Difficulty, Preset } from "../backend";
  import Plate from "../board/Plate.svelte";
  import { continueGame, keptGame, startGame } from "../game/starting";
  import { t } from "../locales";
  import { chooseFaces } from "../tilesets";

  interface Props {
    preset: Preset;
    difficulty?: Difficulty | null;
    /** Options, shown under the button. */
    children?: Snippet;
  }

  const { preset, difficulty = null, children }: Props = $props();
  const PRESETS: Preset[] = ["classic", "mid-autumn", "shisen"];

  const faces = $derived([
    ...chooseFaces(session.view.settings.tileSet, [..."ABCDEF"], 8).values(),
  ]);
  const pair = $derived(faces.slice(PRESETS.indexOf(preset) * 2).slice(0, 2));
  const kept = $derived(keptGame(preset));
  const continues = $derived(kept?.mode.type === "relaxed" && kept.mode.difficulty === difficulty);

  function play(): void {
    if (continues) continueGame(preset);
    else startGame(preset, { type: "relaxed", preset, difficulty });
  }
</script>

<div class={["card", { current: session.game.slot === preset }]}>
  <button class="quiet" data-preset={preset} onclick={play}>
    <span class="pair">
      {#each pair as face (face.id)}<span><Plate face={face.url} /></span>{/each}
    </span>
    <span class="words">
      <b>{t(`preset-${preset}`)}</b>
      <small class="soft">{t(`preset-${preset}-about`)}</small>
      {#if continues && kept}<small class="kept">
          {t("chooser-continue", { tiles: kept.tilesLeft })}
        </small>{/if}
    </span>
    <ChevronRight color="var(--accent)" />
  </button>
  {#if children}<div class="options">{@render children()}</div>{/if}
</div>

<style>
  .card {
    display: grid;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--hover);
  }

  .current {
    border-color: var(--accent);
  }

  button {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 8px 12px 14px;
    text-align: start;
  }

  .pair {
    --cell: 44px;
    display: flex;
  }

  .pair > span {
    position: relative;
    width: var(--cell);
    height: calc(var(--cell) * 1.14);
    rotate: -8deg;
  }

  .pair > :last-child {
    margin: 6px 0 0 -10px;
    rotate: 8deg;
  }

  .words {
    display: grid;
    flex: 1;
  }

  b {
    font: 600 1.2rem var(--font-display);
  }

  small {
    font-size: 0.84rem;
  }

  .kept {
    color: var(--accent);
    font-weight: 800;
  }

  .options {
    display: grid;
    padding: 0 8px 6px;
  }
</style>
