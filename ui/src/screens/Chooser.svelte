<script lang="ts">
  import type { Difficulty, Mode } from "../backend";
  import { session } from "../app/session.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Segmented from "../components/Segmented.svelte";
  import { keptGame } from "../game/starting";
  import { t } from "../locales";
  import PresetCard from "./PresetCard.svelte";

  const DIFFICULTIES = [null, "easy", "normal", "hard", "expert"] as const;

  function shisenDifficulty(mode: Mode): Difficulty | null {
    return mode.type === "relaxed" ? mode.difficulty : null;
  }

  let difficulty = $state(shisenDifficulty((keptGame("shisen") ?? session.game).mode));
</script>

<Dialog title={t("chooser-title")}>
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
</Dialog>

<style>
  small {
    padding: 6px 4px 2px;
    font-size: 0.8rem;
    text-align: center;
  }
</style>
