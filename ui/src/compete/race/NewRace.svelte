<!-- @component Sets up a race against the computer, on a new deal. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import type { Preset } from "../../backend";
  import Button from "../../components/Button.svelte";
  import Dialog from "../../components/Dialog.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { PRESETS } from "../../game/wording";
  import { t } from "../../locales";
  import { startRace, type Against } from "./rivals";
  import Rivals from "./Rivals.svelte";

  let preset = $state<Preset>("classic");
  let against = $state<Against>("steady");
</script>

<Dialog title={t("race-open")}>
  <p class="soft">{t("race-text")}</p>
  <Rivals bind:against />
  <Segmented
    label={t("race-board")}
    options={PRESETS.map((value) => ({ value, label: t(`preset-${value}`) }))}
    about={t(`preset-${preset}-about`)}
    bind:value={preset}
  />
  {#snippet actions()}
    <Button
      primary
      data-action="start-race"
      data-autofocus
      icon={Flag}
      onclick={() => startRace({ type: "relaxed", preset }, against)}
    >
      {t("race-start")}
    </Button>
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 0.92rem;
  }
</style>
