<!-- @component Who won the race on screen, if it was one, with both times. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { session } from "../../app/session.svelte";
  import { formatTime, t } from "../../locales";
  import { rivalName } from "../wording";

  const { rival, result } = $derived(session.game);
</script>

{#snippet runner(name: string, timeMs: number | null)}
  <div>
    <dt class="soft"><bdi>{name}</bdi></dt>
    <dd>{timeMs === null ? t("race-unfinished") : formatTime(timeMs)}</dd>
  </div>
{/snippet}

{#if rival && result}
  {const outcome = $derived(rival.beaten ? "won" : rival.finishedMs === null ? "drawn" : "lost")}
  {const Icon = $derived(rival.beaten ? Trophy : Flag)}
  <div class={["race", outcome]} data-race={outcome}>
    <h3><Icon size={18} color="var(--accent)" />{t(`race-${outcome}`)}</h3>
    <dl>
      {@render runner(t("race-you"), result.ending === "won" ? result.timeMs : null)}
      {@render runner(rivalName(rival.opponent), rival.finishedMs)}
    </dl>
  </div>
{/if}

<style>
  .race {
    width: 100%;
    padding: 8px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--hover);
  }

  .won {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  h3 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    font-size: 1.1rem;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 20px;
    margin-top: 2px;
    font-size: 0.9rem;
    white-space: nowrap;
  }

  dl > div {
    display: flex;
    gap: 6px;
  }

  dl > :last-child {
    min-width: 0;
  }

  dt {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  dd {
    font-weight: 800;
  }
</style>
