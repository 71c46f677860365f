<!-- @component The look of a tile. It fills its parent, and takes its scale from `--cell`. -->
<script lang="ts">
  import type { Mark } from "./tiles";

  interface Props {
    /** The picture's address. Without one, the tile is face down. */
    face?: string;
    selected?: boolean;
    mark?: Mark;
    refused?: boolean;
  }

  const { face, selected = false, mark, refused = false }: Props = $props();
</script>

<div class={["plate", mark, { selected, refused, down: !face }]}>
  {#if face}<img src={face} alt="" draggable="false" />{/if}
</div>

<style>
  .plate {
    --corner: calc(var(--cell) * 0.19);
    --lip: calc(var(--cell) * 0.07);
    position: absolute;
    inset: calc(var(--cell) * 0.026);
    /* The lip is the background showing under the top: a rounded border is far slower to draw. */
    border-bottom: var(--lip) solid transparent;
    border-radius: var(--corner);
    background: var(--plate-edge);
    pointer-events: none;
    transition: scale var(--quick) var(--spring);
  }

  .plate::before {
    content: "";
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--top, linear-gradient(var(--plate-top), var(--plate)));
  }

  img {
    position: absolute;
    inset: 3%;
    width: 94%;
    height: 94%;
    object-fit: contain;
  }

  .down {
    background: var(--back-edge);
  }

  .down::before {
    background:
      linear-gradient(var(--back-shade), var(--back-shade)),
      url("../art/tile-back.svg") center / cover;
  }

  .hint,
  .mistake,
  .refused,
  .selected {
    --top: linear-gradient(var(--plate-top) -50%, var(--tint) 60%);
    outline: max(2px, var(--cell) * 0.05) solid var(--ring);
    outline-offset: -1px;
    background: var(--ring);
  }

  .hint {
    --ring: var(--hint);
    --tint: var(--hint-plate);
    scale: 1.08;
    animation: beckon calc(var(--beat) * 5) ease-in-out 2;
  }

  .mistake,
  .refused {
    --ring: var(--wrong);
    --tint: var(--wrong-plate);
  }

  .selected {
    --ring: var(--chosen-edge);
    --tint: var(--chosen);
    scale: 1.17;
  }

  /* A badge tells the marks apart without their colours: a star for a hint, a cross for a mistake. */
  .hint::after,
  .mistake::after {
    content: "";
    position: absolute;
    top: calc(var(--cell) * -0.13);
    right: calc(var(--cell) * -0.13);
    width: calc(var(--cell) * 0.36);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--hint) url("./marks/star.svg") center / 80% no-repeat;
  }

  .mistake::after {
    background-color: var(--wrong);
    background-image: url("./marks/cross.svg");
  }

  @keyframes beckon {
    50% {
      transform: scale(1.13);
    }
  }
</style>
