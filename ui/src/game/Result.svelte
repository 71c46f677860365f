<!-- @component How a game ended, and the ways on. With no `result`, a board cleared in practice. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import { session } from "../app/session.svelte";
  import type { ResultView } from "../backend";
  import Actions from "../components/Actions.svelte";
  import Button from "../components/Button.svelte";
  import Card from "../components/Card.svelte";
  import { formatTime, t } from "../locales";
  import HelpButton from "./HelpButton.svelte";
  import Moon from "./Moon.svelte";
  import Sheet from "./Sheet.svelte";
  import { nextGame } from "./starting";

  const { result }: { result: ResultView | null } = $props();
  const ending = $derived(result?.ending ?? "practice");
  const cleared = $derived(session.game.phase === "won");
</script>

<Card
  data-result={ending}
  title={t(`ending-${ending}`)}
  text={result ? undefined : t("practice-text")}
  sudden
  width="var(--result-width)"
>
  {#snippet emblem()}<Moon phase={cleared ? "full" : "crescent"} />{/snippet}
  <div class="columns">
    {#if result}
      <ul>
        {#if result.rank && cleared}<li class="rank">
            {t("result-rank", { rank: result.rank })}
          </li>{/if}
        <li>{formatTime(result.timeMs)}</li>
        {#if result.bestCombo > 1}<li>{t("combo", { count: result.bestCombo })}</li>{/if}
        <li>{t(result.assisted ? "result-assisted" : "result-clean")}</li>
      </ul>
      <div class="sheet"><Sheet score={result.score} /></div>
    {/if}
    <div class="ways">
      <Button primary data-action="next-game" icon={ArrowRight} onclick={nextGame}>
        {t("next-game")}
      </Button>
      <Actions>
        {#if !cleared}
          <Button data-offer="play-on" onclick={() => session.send({ command: "resume" })}>
            {t("play-on")}
          </Button>
        {:else}
          <HelpButton name="undo" />
        {/if}
        <HelpButton name="restart" />
      </Actions>
      {#if result}<small class="soft">{t("practice-note")}</small>{/if}
    </div>
  </div>
</Card>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px 24px;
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

  .sheet,
  .ways {
    flex: 1 1 14rem;
  }

  .ways {
    display: grid;
    gap: 8px;
  }

  small {
    font-size: 0.78rem;
    text-align: center;
  }
</style>
