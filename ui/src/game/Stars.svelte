<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import { STARS_A_LEVEL } from "../backend";
  import { t } from "../locales";

  interface Props {
    count: number;
    size: number;
    /** They have just been won, and land one by one. */
    fresh?: boolean;
  }

  const { count, size, fresh = false }: Props = $props();
</script>

<span
  class={["stars", { fresh }]}
  role="img"
  aria-label={t("stars-of", { stars: count, most: STARS_A_LEVEL })}
>
  {#each { length: STARS_A_LEVEL }, index (index)}
    <span class={{ won: index < count }} style:--order={index}>
      <Star {size} fill="inherit" strokeWidth={fresh ? 1.1 : 1.6} />
    </span>
  {/each}
</span>

<style>
  span {
    display: flex;
  }

  .stars {
    color: var(--border-strong);
    fill: var(--hover);
  }

  .won {
    color: var(--chosen-edge);
    fill: var(--chosen);
  }

  .fresh > :nth-child(odd) {
    rotate: calc((var(--order) - 1) * 14deg);
    translate: 0 10%;
    scale: 0.8;
  }

  .fresh > .won {
    animation: land calc(var(--beat) * 4) var(--spring) calc(var(--beat) * (5 + var(--order) * 2.5))
      backwards;
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: scale(0.2) rotate(-60deg);
    }
  }
</style>
