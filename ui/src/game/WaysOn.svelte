<!-- @component The buttons under a result. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import House from "@lucide/svelte/icons/house";
  import MapIcon from "@lucide/svelte/icons/map";
  import { navigation } from "../app/navigation.svelte";
  import { session } from "../app/session.svelte";
  import { AfterGame } from "../compete";
  import Actions from "../components/Actions.svelte";
  import Button from "../components/Button.svelte";
  import { t } from "../locales";
  import type { MenuEntry } from "../screens";
  import Daily from "../screens/daily/Daily.svelte";
  import Home from "../screens/home/Home.svelte";
  import Journey from "../screens/journey/Journey.svelte";
  import HelpButton from "./HelpButton.svelte";
  import { nextGame } from "./starting";

  /** `next` names the next game. */
  const { next }: { next: string } = $props();
  const { mode, phase, result } = $derived(session.game);
  const cleared = $derived(phase === "won");
  // The day has no other board, so a solved one leads to the calendar first.
  const dayDone = $derived(cleared && mode.type === "daily");

  const place = $derived.by((): MenuEntry => {
    if (mode.type === "journey") return { label: "to-map", icon: MapIcon, screen: Journey };
    if (mode.type === "daily") return { label: "to-calendar", icon: CalendarDays, screen: Daily };
    return { label: "home-title", icon: House, screen: Home };
  });
</script>

<Actions>
  <Button
    data-action="leave"
    primary={dayDone}
    icon={place.icon}
    onclick={() => navigation.open(place.screen)}
  >
    {t(place.label)}
  </Button>
  <Button data-action="next-game" primary={!dayDone} icon={ArrowRight} onclick={nextGame}>
    {next}
  </Button>
</Actions>
{#if result}<Actions><AfterGame /></Actions>{/if}
{#if !cleared}
  <Actions>
    <Button data-offer="play-on" onclick={() => session.send({ command: "resume" })}>
      {t("play-on")}
    </Button>
    <HelpButton name="restart" />
  </Actions>
  <small class="soft">{t("practice-note")}</small>
{/if}

<style>
  small {
    font-size: 0.78rem;
    text-align: center;
  }
</style>
