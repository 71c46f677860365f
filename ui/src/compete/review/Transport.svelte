<!-- @component Play, pause, step and speed, by button and by key. -->
<script lang="ts">
  import ChevronFirst from "@lucide/svelte/icons/chevron-first";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { getLayer, navigation } from "../../app/navigation.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import { t } from "../../locales";
  import type { Replay } from "./replay.svelte";

  const { replay }: { replay: Replay } = $props();
  const layer = getLayer();
  const Icon = $derived(replay.playing ? Pause : Play);
  const label = $derived(t(replay.playing ? "action-pause" : "replay-play"));

  const KEYS: Record<string, () => void> = {
    ArrowLeft: () => replay.stepBy(-1),
    ArrowDown: () => replay.stepBy(-1),
    ArrowRight: () => replay.stepBy(1),
    ArrowUp: () => replay.stepBy(1),
    Home: () => replay.moveTo(0),
    End: () => replay.moveTo(replay.end),
    " ": () => replay.togglePlaying(),
  };

  function onkeydown(event: KeyboardEvent): void {
    const ownsKey = event.key === " " ? "button, input" : "input";
    if (event.defaultPrevented || (event.target as Element).matches(ownsKey)) return;
    if (navigation.layers.at(-1) !== layer() || !(event.key in KEYS)) return;
    event.preventDefault();
    KEYS[event.key]();
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label={t("replay-label")}>
  <IconButton
    data-replay="first"
    icon={ChevronFirst}
    label={t("replay-first")}
    onclick={KEYS.Home}
  />
  <IconButton
    data-replay="back"
    icon={ChevronLeft}
    label={t("replay-back")}
    onclick={KEYS.ArrowLeft}
  />
  <button class="play" data-replay="play" aria-label={label} title={label} onclick={KEYS[" "]}>
    <Icon size={20} fill="currentColor" />
  </button>
  <IconButton
    data-replay="on"
    icon={ChevronRight}
    label={t("replay-on")}
    onclick={KEYS.ArrowRight}
  />
  <button
    class="quiet"
    data-replay="speed"
    title={t("replay-speed")}
    onclick={() => replay.changeSpeed()}
  >
    <span class="spoken">{t("replay-speed")}</span>
    {t("replay-times", { speed: replay.speed })}
  </button>
</div>

<style>
  div {
    display: flex;
    justify-content: space-evenly;
    gap: 6px;
  }

  button {
    width: var(--target);
    font-size: 0.95rem;
    font-weight: 800;
  }

  .play {
    display: grid;
    place-items: center;
    height: var(--target);
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
