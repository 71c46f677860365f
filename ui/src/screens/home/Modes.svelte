<script lang="ts">
  import { journey, starsOf } from "../../app/journey.svelte";
  import { navigation } from "../../app/navigation.svelte";
  import { session } from "../../app/session.svelte";
  import type { CalendarView, TableView } from "../../backend";
  import { keptGame, playGame } from "../../game/starting";
  import { modeDetail } from "../../game/wording";
  import { t } from "../../locales";
  import rabbit from "../../tilesets/mooncakes/jade-rabbit.svg?no-inline";
  import lantern from "../../tilesets/mooncakes/lantern.svg?no-inline";
  import yolk from "../../tilesets/mooncakes/salted-yolk.svg?no-inline";
  import teapot from "../../tilesets/mooncakes/teapot.svg?no-inline";
  import Custom from "../custom/Custom.svelte";
  import Daily from "../daily/Daily.svelte";
  import Journey from "../journey/Journey.svelte";
  import ModeCard from "./ModeCard.svelte";

  let calendar = $state.raw<CalendarView>();
  let tables = $state.raw<TableView[]>([]);

  journey.refresh();
  session
    .ask({ command: "calendar", month: null }, "calendar")
    .then((answer) => (calendar = answer?.calendar));
  session.ask({ command: "records" }, "records").then((answer) => (tables = answer?.tables ?? []));

  const keptCustom = $derived(keptGame("custom"));

  const journeyStatus = $derived.by(() => {
    if (!journey.frontier) return;
    const level = t("mode-level", { level: journey.frontier.number });
    const { stars } = starsOf(journey.levels);
    return stars > 0 ? `${level} · ★ ${stars}` : level;
  });

  const dailyStatus = $derived.by(() => {
    const kept = keptGame("daily");
    if (kept) return t("tiles-left", { tiles: kept.tilesLeft });
    if (!calendar) return;
    const { days, today, streak } = calendar;
    const solved = days.some((day) => day.date === today && day.solved);
    if (streak === 0) return t("daily-waiting");
    return `${solved ? "✓ " : ""}${t("daily-streak-of", { days: streak })}`;
  });

  const arcadeStatus = $derived.by(() => {
    const kept = keptGame("arcade");
    if (kept) return `${t("home-continue")} · ${modeDetail(kept.mode)}`;
    const runs = tables.filter(({ mode }) => mode.type === "arcade");
    const scores = runs.flatMap(({ clean, assisted }) => [...clean, ...assisted]);
    if (scores.length === 0) return t("next-run");
    return t("arcade-best", { score: Math.max(...scores.map(({ score }) => score)) });
  });
</script>

<div>
  <ModeCard
    mode="journey"
    picture={rabbit}
    glow="var(--cloud)"
    status={journeyStatus}
    onclick={() => navigation.open(Journey)}
  />
  <ModeCard
    mode="daily"
    picture={yolk}
    glow="var(--halo)"
    status={dailyStatus}
    onclick={() => navigation.open(Daily)}
  />
  <ModeCard
    mode="arcade"
    picture={lantern}
    glow="var(--wrong-glow)"
    status={arcadeStatus}
    onclick={() => playGame("arcade", { type: "arcade" })}
  />
  <ModeCard
    mode="custom"
    picture={teapot}
    glow="var(--hint-glow)"
    status={keptCustom && t("tiles-left", { tiles: keptCustom.tilesLeft })}
    onclick={() => navigation.open(Custom)}
  />
</div>

<style>
  div {
    display: grid;
    grid-area: modes;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(auto-fit, minmax(max(9rem, 40%), 1fr));
    gap: inherit;
  }

  @media (min-width: 720px) and (min-height: 521px) {
    div {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
