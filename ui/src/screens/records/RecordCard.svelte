<!-- @component What can be done with a game in the records. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import Share from "@lucide/svelte/icons/share-2";
  import type { RecordView } from "../../backend";
  import { openReview, openShare, raceOwnRun, ReviewIcon } from "../../compete";
  import Dialog from "../../components/Dialog.svelte";
  import Row from "../../components/Row.svelte";
  import { modeTitle } from "../../game/wording";
  import { formatNumber, formatTime, t } from "../../locales";
  import Figures from "../Figures.svelte";

  const { game }: { game: RecordView } = $props();
  const { id, mode, score, timeMs, ending } = $derived(game);
</script>

<Dialog title={modeTitle(mode)}>
  <Figures
    figures={[
      { label: t("stat-score"), value: formatNumber(score) },
      { label: t("stat-time"), value: formatTime(timeMs) },
    ]}
  />
  <div>
    <Row
      data-action="review"
      icon={ReviewIcon}
      label={t("review-open")}
      onclick={() => openReview(id)}
    />
    <Row data-action="share" icon={Share} label={t("share-open")} onclick={() => openShare(id)} />
    {#if ending === "won"}
      <Row
        data-action="race-own"
        icon={Flag}
        label={t("race-own")}
        onclick={() => raceOwnRun(id)}
      />
    {/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
  }
</style>
