<script lang="ts">
  import type { Difficulty } from "../backend";
  import Segmented from "../components/Segmented.svelte";
  import { t } from "../locales";

  let { value = $bindable() }: { value: Difficulty | null } = $props();
  const DIFFICULTIES = [null, "easy", "normal", "hard", "expert"] as const;
  const options = $derived(
    DIFFICULTIES.map((value) => ({ value, label: t(`difficulty-${value ?? "any"}`) })),
  );
</script>

<div>
  <Segmented label={t("difficulty")} {options} bind:value />
  <small class="soft">{t(`difficulty-${value ?? "any"}-about`)}</small>
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }

  small {
    font-size: 0.82rem;
    text-align: center;
  }
</style>
