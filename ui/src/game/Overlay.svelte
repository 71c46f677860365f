<!-- @component The one card, if any, that the state of the game calls for. -->
<script lang="ts">
  import { tick } from "svelte";
  import { frameDrawn } from "../app/frames";
  import { navigation } from "../app/navigation.svelte";
  import { session } from "../app/session.svelte";
  import { takeBackButton } from "../backend";
  import Cover from "./Cover.svelte";
  import Offer from "./Offer.svelte";
  import Result from "./Result.svelte";

  /** Called when a card that held the keyboard's focus has gone. */
  const { onleave }: { onleave: () => void } = $props();
  let element: HTMLElement;
  /** An offer was put away to look at the board. Asking for a hint brings it back. */
  let dismissed = $state(false);

  const { covered, result, practice, phase, advice, sign, clock } = $derived(session.game);
  const doubt = $derived(
    advice?.type === "lost" || advice?.type === "unknown" ? advice.type : sign === "lost" && sign,
  );

  const over = $derived(phase === "won" || (!!result && !practice));
  /** The result is built a frame late, so that it does not hold up the last match. */
  let overOnScreen = $state(false);

  $effect(() => {
    if (over) frameDrawn().then(() => (overOnScreen = over));
    else overOnScreen = false;
  });

  const card = $derived.by(() => {
    if (navigation.layers.length > 0 && covered) return;
    if (covered) return "cover";
    if (over) return overOnScreen ? "result" : undefined;
    if (dismissed) return;
    if (phase !== "stuck") return doubt || undefined;
    // A board that reshuffles itself needs no offer.
    if (!(clock.running && clock.countdown?.reshuffleMs)) return "stuck";
  });
  const isOffer = $derived(card && card !== "cover" && card !== "result");
  const dismissible = $derived(isOffer && navigation.layers.length === 0);

  const dismiss = (): void => void (dismissed = true);

  $effect(() => {
    if (dismissible) return takeBackButton(dismiss);
  });

  $effect(() => {
    if (sign === "winnable") dismissed = false;
  });

  $effect(() =>
    session.effects.subscribe(({ type }) => {
      if (type === "advised" || type === "stuck" || type === "dealt") dismissed = false;
    }),
  );

  $effect(() => {
    const shown = card;
    tick().then(() => {
      const byKeyboard = document.documentElement.dataset.input === "keys";
      if (!byKeyboard || navigation.layers.length > 0) return;
      if (shown) element.querySelector<HTMLElement>(".primary")?.focus();
      else if (document.activeElement === document.body) onleave();
    });
  });

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === "Escape" && dismissible) dismiss();
  }
</script>

<svelte:window {onkeydown} />

<div bind:this={element} class={{ low: isOffer }}>
  {#if card === "cover"}
    <Cover />
  {:else if card === "result"}
    <Result result={practice ? null : result} />
  {:else if card}
    <Offer trouble={card} ondismiss={dismiss} />
  {/if}
</div>

<style>
  div {
    --result-width: 23rem;
    z-index: 2;
    display: grid;
    grid-area: aside / aside / stage / stage;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 4px 12px;
    pointer-events: none;
  }

  .low {
    align-items: end;
  }

  @media (max-height: 620px) {
    div {
      --result-width: 36rem;
    }
  }
</style>
