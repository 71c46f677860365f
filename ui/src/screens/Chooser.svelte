<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { Difficulty, Mode } from "../backend";
  import { session } from "../app/session.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Segmented from "../components/Segmented.svelte";
  import { keptGame } from "../game/starting";
  import { t } from "../locales";
  import PresetCard from "./PresetCard.svelte";

  const DIFFICULTIES = [null, "easy", "normal", "hard", "expert"] as const;
  const short = new MediaQuery("(max-height: 520px) and (min-width: 640px)");

  function shisenDifficulty(mode: Mode): Difficulty | null {
    return mode.type === "relaxed" ? mode.difficulty : null;
  }

  let difficulty = $state(shisenDifficulty((keptGame("shisen") ?? session.game).mode));
</script>

<Dialog title={t("chooser-title")} wide={short.current}>
  <div class={{ short: short.current }}>
    <PresetCard preset="classic" />
    <PresetCard preset="mid-autumn" />
    <PresetCard preset="shisen" {difficulty}>
      <Segmented
        label={t("difficulty")}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`difficulty-${value ?? "any"}`) }))}
        bind:value={difficulty}
      />
      <small class="soft">{t(`difficulty-${difficulty ?? "any"}-about`)}</small>
    </PresetCard>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 10px;
  }

  .short {
    grid-template-columns: 1fr 1fr;
  }

  .short > :global(:last-child) {
    grid-column: span 2;
  }

  small {
    padding: 6px 4px 2px;
    font-size: 0.8rem;
    text-align: center;
  }
</style>
