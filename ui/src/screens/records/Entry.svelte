<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { shortDate } from "../../app/dates";
  import { navigation } from "../../app/navigation.svelte";
  import type { RecordView } from "../../backend";
  import Stars from "../../game/Stars.svelte";
  import { modeDetail, modeName } from "../../game/wording";
  import { formatNumber, formatTime, t } from "../../locales";
  import RecordCard from "./RecordCard.svelte";

  /** Without a `rank`, it is one of the recent games, which say how they went. */
  const { game, rank }: { game: RecordView; rank?: number } = $props();

  const about = $derived.by(() => {
    const { mode, ending, assisted, date } = game;
    const won = assisted ? "result-assisted" : "result-clean";
    const parts = [
      (mode.type === "shared" || mode.type === "pasted") && modeName(mode),
      mode.type !== "relaxed" && modeDetail(mode),
      mode.type !== "daily" && shortDate(date),
      !rank && t(ending === "won" ? won : `ending-${ending}`),
    ];
    return parts.filter(Boolean).join(" · ");
  });
</script>

<li data-record>
  <button class="quiet" onclick={() => navigation.open(RecordCard, { game })}>
    {#if rank}<span class={["rank", { best: rank === 1 }]}>{rank}</span>{/if}
    <span class="words">
      <b>{formatNumber(game.score)}</b>
      <small class="soft">{about}</small>
    </span>
    {#if game.stars}<Stars count={game.stars} size={15} />{/if}
    <b>{formatTime(game.timeMs)}</b>
    <ChevronRight size={18} color="var(--text-soft)" />
  </button>
</li>

<style>
  li:not(:first-child) {
    border-top: 1px solid var(--border);
  }

  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    padding: 6px;
    text-align: start;
  }

  .rank {
    display: grid;
    flex: none;
    place-content: center;
    width: 30px;
    height: 30px;
    border-radius: 50%;
    background: var(--raised);
    font: 700 0.95rem var(--font-display);
  }

  .best {
    background: var(--accent);
    color: var(--on-accent);
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }

  b {
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }

  small {
    font-size: 0.78rem;
  }
</style>
