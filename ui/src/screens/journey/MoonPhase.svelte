<script lang="ts">
  /** `lit` goes from 0, the new moon, to 1, the full. */
  const { lit }: { lit: number } = $props();
  // Even the new moon shows a sliver.
  const bulge = $derived(20 * (2 * Math.max(lit, 0.06) - 1));
</script>

<svg viewBox="-26 -26 52 52" width="56" height="56" aria-hidden="true">
  <circle r="26" fill="var(--halo)" opacity={0.08 + lit * 0.14} />
  <circle r="20" fill="var(--mat)" stroke="var(--cloud)" stroke-opacity="0.6" />
  <path
    d="M0-20a20 20 0 0 1 0 40a{Math.abs(bulge)} 20 0 0 {bulge > 0 ? 1 : 0} 0-40"
    fill="var(--moon)"
    transform="rotate(20)"
  />
</svg>
