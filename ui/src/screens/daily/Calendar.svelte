<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { formatDate, monthFrom } from "../../app/dates";
  import type { CalendarView, DayView } from "../../backend";
  import IconButton from "../../components/IconButton.svelte";
  import { t } from "../../locales";
  import Day from "./Day.svelte";

  interface Props {
    calendar: CalendarView;
    chosen: string;
    onchoose: (day: DayView) => void;
    onturn: (month: string) => void;
  }

  const { calendar, chosen, onchoose, onturn }: Props = $props();
  const { days, today } = $derived(calendar);
  const first = $derived(days[0].date);
  const week = $derived(days.slice(0, 7).sort((a, b) => a.weekday - b.weekday));
</script>

<section>
  <header>
    <IconButton
      icon={ChevronLeft}
      label={t("month-before")}
      onclick={() => onturn(monthFrom(first, -1))}
    />
    <h3 aria-live="polite">{formatDate(first, { month: "long", year: "numeric" })}</h3>
    <IconButton
      icon={ChevronRight}
      label={t("month-after")}
      disabled={monthFrom(first, 1) > today && !days.at(-1)?.playable}
      onclick={() => onturn(monthFrom(first, 1))}
    />
  </header>
  <div class="days">
    {#each week as { date, weekday } (weekday)}
      <small class="soft" style:--hardness={weekday / 7} aria-hidden="true">
        {formatDate(date, { weekday: "short" })}
      </small>
    {/each}
    {#each days as day (day.date)}
      <Day
        {day}
        today={day.date === today}
        chosen={day.date === chosen}
        onclick={() => onchoose(day)}
      />
    {/each}
  </div>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  header :global(:disabled) {
    opacity: 0.3;
  }

  h3 {
    font-size: 1.25rem;
    text-align: center;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
  }

  small {
    font-size: min(0.74rem, 15px);
    font-weight: 800;
    text-align: center;
  }

  /* It grows through the week, as the boards get harder. */
  small::after {
    content: "";
    display: block;
    width: calc(var(--hardness) * 76%);
    height: 3px;
    margin: 2px auto 4px;
    border-radius: 2px;
    background: var(--accent);
  }
</style>
