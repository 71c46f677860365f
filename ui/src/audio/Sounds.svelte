<!-- @component Plays what happens in the game. It draws nothing. -->
<script lang="ts">
  import { launched } from "../app/launch";
  import { session } from "../app/session.svelte";
  import type { Effect } from "../backend";
  import { cueFor, LAST_SECONDS, LOW_TIME } from "./cues";
  import { openDevice, play, setVolume, wake } from "./speaker";

  const TICKS_AT_MS = [5000, 4000, 3000, 2000, 1000];

  const volume = $derived(session.view.settings.muted ? 0 : session.view.settings.volume);

  $effect(() => {
    setVolume(volume);
    if (volume > 0) launched.then(openDevice);
  });

  function sound(effect: Effect): void {
    const cue = cueFor(effect);
    if (cue) play(cue);
  }

  $effect(() => session.effects.subscribe(sound));
  $effect(() => session.reviewEffects.subscribe(sound));

  $effect(() => {
    const { running, countdown } = session.game.clock;
    if (!running || !countdown) return;
    const timers = [countdown.lowMs, ...TICKS_AT_MS]
      .filter((mark) => mark < countdown.leftMs)
      .map((mark) => {
        const cue = mark === countdown.lowMs ? LOW_TIME : LAST_SECONDS;
        return setTimeout(() => play(cue), countdown.leftMs - mark);
      });
    return () => timers.forEach(clearTimeout);
  });
</script>

<!-- The device wakes while the tap is on its way to the game. A touch is a gesture only as it ends. -->
<svelte:window onpointerdown={wake} onpointerup={wake} onkeydown={wake} />
