<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { journey } from "../../app/journey.svelte";
  import Button from "../../components/Button.svelte";
  import Screen from "../../components/Screen.svelte";
  import { keptGame, playGame } from "../../game/starting";
  import { t } from "../../locales";
  import Chapter from "./Chapter.svelte";

  const refreshed = journey.refresh();
  const chapters = $derived([...new Set(journey.levels.map(({ chapter }) => chapter))]);
  const mode = $derived(keptGame("journey")?.mode);
  const kept = $derived(mode?.type === "journey" ? journey.find(mode.level) : undefined);
  const here = $derived(kept ?? journey.frontier);
</script>

<Screen title={t("mode-journey")} width="52rem">
  {#await refreshed then}
    {#each chapters as number (number)}
      <Chapter
        {number}
        levels={journey.levels.filter(({ chapter }) => chapter === number)}
        here={here?.id}
      />
    {/each}
  {/await}
  {#snippet actions()}
    {#if here}
      <Button
        primary
        data-action="play-level"
        data-autofocus
        icon={Play}
        onclick={() => playGame("journey", { type: "journey", level: here.id })}
      >
        {t(kept ? "level-continue" : "level-play", { level: here.number })}
      </Button>
    {/if}
  {/snippet}
</Screen>
