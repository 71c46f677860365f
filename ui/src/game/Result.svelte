<!-- @component How a game ended, and the ways on. With no `result`, a board cleared in practice. -->
<script lang="ts">
  import { journey } from "../app/journey.svelte";
  import { session } from "../app/session.svelte";
  import type { ResultView } from "../backend";
  import { RaceResult } from "../compete";
  import Card from "../components/Card.svelte";
  import { formatTime, t } from "../locales";
  import Goals from "./Goals.svelte";
  import Moon from "./Moon.svelte";
  import { outcomeWords } from "./outcome";
  import Sheet from "./Sheet.svelte";
  import Stars from "./Stars.svelte";
  import WaysOn from "./WaysOn.svelte";

  const { result }: { result: ResultView | null } = $props();
  const { phase, starMs, mode } = $derived(session.game);
  const cleared = $derived(phase === "won");
  const { title, next } = $derived(outcomeWords(session.game));
  // An Arcade run has its place when it ends, and any other game when it is won.
  const ranked = $derived(mode.type === "arcade" ? !cleared : cleared && !result?.stars);

  if (session.game.level) journey.refresh();
</script>

<Card
  data-result={result?.ending ?? "practice"}
  {title}
  text={result ? undefined : t("practice-text")}
  sudden
  width="var(--result-width)"
>
  {#snippet emblem()}
    {#if result?.stars}
      <div class="stars" data-stars={result.stars}>
        <Stars count={result.stars} size={62} fresh />
      </div>
    {:else}
      <Moon phase={cleared ? "full" : "crescent"} />
    {/if}
  {/snippet}
  <div class="columns">
    {#if result}
      <ul>
        {#if result.rank && ranked}
          <li class="rank">{t("result-rank", { rank: result.rank })}</li>
        {/if}
        <li>{formatTime(result.timeMs)}</li>
        {#if result.bestCombo > 1}<li>{t("combo", { count: result.bestCombo })}</li>{/if}
        <li>{t(result.assisted ? "result-assisted" : "result-clean")}</li>
      </ul>
      <div class="column">
        {#if result.stars && starMs}<Goals {starMs} {result} />{/if}
        <RaceResult />
        <Sheet score={result.score} />
      </div>
    {/if}
    <div class="column"><WaysOn {next} /></div>
  </div>
</Card>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px 24px;
  }

  .column {
    display: grid;
    flex: 1 1 14rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    min-width: 0;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 5px;
    width: 100%;
    margin-top: -4px;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 2px 9px;
    border-radius: 1em;
    background: var(--raised);
    font-size: 0.8rem;
    font-weight: 800;
  }

  .rank {
    background: var(--accent);
    color: var(--on-accent);
  }

  @media (max-height: 680px) {
    .stars {
      margin-block: -14px -8px;
      scale: 0.7;
    }
  }

  /* The goals show the same stars. */
  @media (max-height: 620px) {
    .stars {
      display: none;
    }
  }
</style>
