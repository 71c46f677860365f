<!-- @component What can be done with a game in the records. -->
<script lang="ts">
  import Chart from "@lucide/svelte/icons/chart-no-axes-column";
  import Flag from "@lucide/svelte/icons/flag";
  import Share from "@lucide/svelte/icons/share-2";
  import IconButton from "../components/IconButton.svelte";
  import { t } from "../locales";
  import { openReview, openShare, raceOwnRun } from "./opening";

  const { id, won }: { id: string; won: boolean } = $props();
</script>

<IconButton
  data-action="review"
  icon={Chart}
  label={t("review-open")}
  onclick={() => openReview(id)}
/>
<IconButton
  data-action="share"
  icon={Share}
  label={t("share-open")}
  onclick={() => openShare(id)}
/>
{#if won}
  <IconButton
    data-action="race-own"
    icon={Flag}
    label={t("race-own")}
    onclick={() => raceOwnRun(id)}
  />
{/if}
