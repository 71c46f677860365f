<!-- @component What each of a level's stars asks for, and with a result, which were earned. -->
<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import type { ResultView } from "../backend";
  import { formatTime, t } from "../locales";

  const { starMs, result }: { starMs: number; result?: ResultView } = $props();

  const goals = $derived([
    { text: t("goal-win"), met: true },
    { text: t("goal-clean"), met: !result?.assisted },
    { text: t("goal-time", { time: formatTime(starMs) }), met: result?.swift ?? true },
  ]);
</script>

<ul>
  {#each goals as { text, met } (text)}
    <li class={{ met, soft: !met }}>
      <Star
        size={18}
        color={met ? "var(--chosen-edge)" : "var(--text-soft)"}
        fill={met && result ? "var(--chosen)" : "none"}
      />
      {text}
      {#if result}<span class="spoken">{t(met ? "goal-met" : "goal-missed")}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 3px;
    padding: 7px 6px;
    border-radius: var(--radius);
    outline: 1px dashed var(--border);
    outline-offset: -1px;
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }

  .met {
    outline: none;
    background: var(--hover);
  }
</style>
