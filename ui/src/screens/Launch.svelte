<!-- @component The buttons that start a game, and go back to one like it that is in progress. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { Choice, InProgress, Slot } from "../backend";
  import Button from "../components/Button.svelte";
  import { continueGame, keptAs, startGame } from "../game/starting";
  import { t } from "../locales";

  interface Props {
    slot: Slot;
    /** Without one, there is nothing fit to play. */
    choice?: Choice;
    label?: string;
    /** The game to go back to, where `choice` cannot tell. */
    kept?: InProgress;
  }

  const { slot, choice, label, kept: given }: Props = $props();
  const kept = $derived(given ?? (choice && keptAs(slot, choice)));
</script>

<Button
  data-action="play"
  data-autofocus={kept ? undefined : ""}
  primary={!kept}
  icon={kept ? undefined : Play}
  disabled={!choice}
  onclick={() => choice && startGame(slot, choice)}
>
  {kept ? t("action-new-game") : (label ?? t("play"))}
</Button>
{#if kept}
  <Button
    data-action="continue"
    data-autofocus
    primary
    icon={Play}
    note={t("tiles-left", { tiles: kept.tilesLeft })}
    onclick={() => continueGame(slot)}
  >
    {t("home-continue")}
  </Button>
{/if}
