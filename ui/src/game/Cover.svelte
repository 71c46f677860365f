<!-- @component What lies over a board that is face down: paused, or waiting for its start. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { session } from "../app/session.svelte";
  import Button from "../components/Button.svelte";
  import Card from "../components/Card.svelte";
  import { formatTime, t } from "../locales";
  import Moon from "./Moon.svelte";

  const { phase, clock, board } = $derived(session.game);
  const paused = $derived(phase === "paused");

  const text = $derived.by(() => {
    if (paused) return t("paused-text", { tiles: board.tiles.length });
    if (!clock.countdown) return t("start-text");
    const { leftMs, perMatchMs, reshuffleMs } = clock.countdown;
    const terms = [
      t("start-limit", { time: formatTime(leftMs) }),
      perMatchMs > 0 && t("start-per-match", { seconds: perMatchMs / 1000 }),
      reshuffleMs && t("start-reshuffle", { seconds: reshuffleMs / 1000 }),
    ];
    return terms.filter(Boolean).join(" ");
  });
</script>

<Card title={t(paused ? "paused-title" : "start-title")} {text} width="19rem">
  {#snippet emblem()}<Moon phase="crescent" />{/snippet}
  <Button
    primary
    data-action="resume"
    icon={Play}
    onclick={() => session.send({ command: "resume" })}
  >
    {t(paused ? "resume" : "start")}
  </Button>
</Card>
