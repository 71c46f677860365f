<!-- @component Two ranges of hills at the foot of a chapter. Each chapter sees another stretch. -->
<script lang="ts">
  const { chapter }: { chapter: number } = $props();
  const WIDTH = 900;
  const HEIGHT = 200;

  function range(step: number, tallest: number): string {
    const peaks = Array.from({ length: WIDTH / step + 1 }, (_, index) => {
      const rise = tallest * (0.35 + 0.65 * (((index + chapter * step) * 0.618) % 1));
      const half = step / 2;
      const slope = (dy: number): string => `c${half * 0.55} 0 ${half * 0.3} ${dy} ${half} ${dy}`;
      return `${slope(-rise)}c${half * 0.7} 0 ${half * 0.45} ${rise} ${half} ${rise}`;
    });
    return `M-30 ${HEIGHT}v${-tallest / 2}${peaks.join("")}V${HEIGHT}z`;
  }
</script>

<div>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path class="far" d={range(150, 104)} />
    <path d={range(225, 52)} />
  </svg>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    align-items: end;
    overflow: hidden;
    border-radius: inherit;
  }

  svg {
    width: 100%;
    height: 200px;
    fill: var(--hills);
    fill-opacity: 0.22;
  }

  .far {
    fill-opacity: 0.14;
  }
</style>
