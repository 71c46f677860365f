<!-- @component Sky lanterns that rise once after a win, and then are gone. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import lantern from "../art/sky-lantern.svg";

  const COUNT = 16;
  /** Steps of the golden ratio spread evenly without looking regular. */
  const spread = (index: number): number => (index * 0.618) % 1;

  let aloft = $state(0);

  $effect(() =>
    session.effects.subscribe((effect) => {
      if (effect.type === "cleared" || (effect.type === "ended" && effect.ending === "won")) {
        aloft ||= COUNT;
      }
    }),
  );
</script>

{#if aloft > 0}
  <div onanimationend={() => aloft--}>
    {#each { length: COUNT }, index (index)}
      <img
        src={lantern}
        alt=""
        style:left="{spread(index) * 96 - 2}%"
        style:--near={spread(index * index + 1)}
        style:--order={index / COUNT}
      />
    {/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
    pointer-events: none;
  }

  img {
    position: absolute;
    top: 100%;
    width: calc(46px + var(--near) * 70px);
    animation: rise calc(var(--beat) * (42 - var(--near) * 16)) ease-out
      calc(var(--beat) * var(--order) * 13);
  }

  @keyframes rise {
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translate(calc(var(--near) * 90px - 40px), -112vh) scale(0.6);
    }
  }
</style>
