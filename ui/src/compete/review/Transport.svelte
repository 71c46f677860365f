<!-- @component Moves through the review, by timeline, button and key. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import type { Snippet } from "svelte";
  import { getLayer, navigation } from "../../app/navigation.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import { t } from "../../locales";
  import type { Replay } from "./replay.svelte";
  import Timeline from "./Timeline.svelte";

  /** `children` share the row of the play button. */
  const { replay, children }: { replay: Replay; children: Snippet } = $props();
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

<div>
  <IconButton icon={ChevronLeft} label={t("replay-back")} onclick={KEYS.ArrowLeft} />
  <Timeline {replay} />
  <IconButton icon={ChevronRight} label={t("replay-on")} onclick={KEYS.ArrowRight} />
</div>
<div>
  <button class="play" data-replay="play" aria-label={label} title={label} onclick={KEYS[" "]}>
    <Icon size={20} fill="currentColor" />
  </button>
  <button
    class="quiet"
    data-replay="speed"
    title={t("replay-speed")}
    onclick={() => replay.changeSpeed()}
  >
    <span class="spoken">{t("replay-speed")}</span>
    {t("replay-times", { speed: replay.speed })}
  </button>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  button {
    flex: none;
    width: var(--target);
    font-size: 0.95em;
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
