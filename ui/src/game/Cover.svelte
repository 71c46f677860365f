<!-- @component What lies over a board that is face down: paused, or waiting for its start. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { session } from "../app/session.svelte";
  import Button from "../components/Button.svelte";
  import Card from "../components/Card.svelte";
  import { t } from "../locales";
  import { startTerms } from "./conditions";
  import Moon from "./Moon.svelte";
  import { shiftAsSeen, wouldTurn } from "./stage.svelte";
  import Terms from "./Terms.svelte";
  import { modeDetail } from "./wording";

  const { phase, board, mode } = $derived(session.game);
  const paused = $derived(phase === "paused");
  const terms = $derived(startTerms(session.game, shiftAsSeen(board, wouldTurn(board))));
</script>

<Card
  title={paused ? t("paused-title") : (modeDetail(mode) ?? t("start-title"))}
  text={paused ? t("paused-text", { tiles: board.tiles.length }) : t("start-text")}
  width={paused ? "19rem" : "22rem"}
>
  {#snippet emblem()}<Moon phase="crescent" />{/snippet}
  {#if !paused && terms.length > 0}<Terms {terms} />{/if}
  <Button
    primary
    data-action="resume"
    icon={Play}
    onclick={() => session.send({ command: "resume" })}
  >
    {t(paused ? "resume" : "start")}
  </Button>
</Card>
