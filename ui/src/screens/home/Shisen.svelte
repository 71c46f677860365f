<script lang="ts">
  import { session } from "../../app/session.svelte";
  import Dialog from "../../components/Dialog.svelte";
  import { keptGame } from "../../game/starting";
  import { t } from "../../locales";
  import DifficultyPicker from "../DifficultyPicker.svelte";
  import Launch from "../Launch.svelte";

  const { mode } = keptGame("shisen") ?? session.game;
  let difficulty = $state(mode.type === "relaxed" ? mode.difficulty : null);
</script>

<Dialog title={t("preset-shisen")}>
  <p class="soft">{t("preset-shisen-about")}</p>
  <DifficultyPicker bind:value={difficulty} />
  {#snippet actions()}
    <Launch slot="shisen" choice={{ type: "relaxed", preset: "shisen", difficulty }} />
  {/snippet}
</Dialog>
