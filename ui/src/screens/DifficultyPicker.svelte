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

<Segmented
  label={t("difficulty")}
  {options}
  about={t(`difficulty-${value ?? "any"}-about`)}
  bind:value
/>
