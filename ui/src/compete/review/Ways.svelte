<!-- @component The ways on from the position under review: watch it won, or play it again. -->
<script lang="ts">
  import { navigation } from "../../app/navigation.svelte";
  import { session } from "../../app/session.svelte";
  import Button from "../../components/Button.svelte";
  import { mayReplace, startOnce } from "../../game/starting";
  import { t } from "../../locales";
  import type { Replay } from "./replay.svelte";

  const { replay }: { replay: Replay } = $props();
  const { solution, cursor, steps } = $derived(replay.review);
  const over = $derived(steps[cursor].standing === "lost" || solution?.length === 0);

  async function retry(): Promise<void> {
    replay.playing = false;
    if (!(await mayReplace("practice"))) return;
    // Not awaited: a retry starts its clock, and would be paused if the review were still open.
    session.send({ command: "new_game", choice: { type: "retry", step: cursor } });
    navigation.closeWithoutResuming();
  }
</script>

<div>
  <Button
    data-action="solution"
    disabled={!solution?.length}
    onclick={() => replay.toggleSolution()}
  >
    {t(replay.solving ? "solution-leave" : "solution-show")}
  </Button>
  <Button primary data-action="retry" disabled={over} onclick={() => startOnce(retry)}>
    {t("review-retry")}
  </Button>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1.15fr;
    gap: 6px;
    font-size: clamp(0.875em, 2.4vmin, 1em);
  }

  div > :global(button) {
    padding-inline: 6px;
  }
</style>
