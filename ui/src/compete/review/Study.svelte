<!-- @component The review's page: its verdict, the board, and the controls that move through the game. -->
<script lang="ts">
  import { session } from "../../app/session.svelte";
  import type { Advice, ReviewView } from "../../backend";
  import Board from "../../board/Board.svelte";
  import { facesOf } from "../../game/faces.svelte";
  import Caption from "./Caption.svelte";
  import Heading from "./Heading.svelte";
  import { Replay } from "./replay.svelte";
  import Transport from "./Transport.svelte";
  import Ways from "./Ways.svelte";

  const { review }: { review: ReviewView } = $props();
  const replay = new Replay(() => review);
  const faces = facesOf(() => review.board);
  /** At a mistake, the board shows a winning move in place of the one played. */
  let better = $state(false);

  const advice = $derived.by((): Advice | null => {
    const { played, winning } = review;
    const { mistake, solving } = replay;
    if (winning && (solving || (mistake && better))) return { type: "hint", line: winning };
    return mistake && played ? { type: "mistake", line: played, proved: mistake.proved } : null;
  });
</script>

<div class="study" data-review={review.analysing ? "analysing" : "done"}>
  <Heading {replay} />
  <div class="stage">
    <!-- Taps do nothing, but taking them lets the board be zoomed, and read cell by cell. -->
    <Board
      board={review.board}
      faces={faces()}
      {advice}
      effects={session.reviewEffects}
      ontap={() => {}}
    />
  </div>
  <div class="desk">
    <Caption {replay} bind:better />
    <Transport {replay}><Ways {replay} /></Transport>
  </div>
</div>

<style>
  .study {
    display: grid;
    grid-template: "heading" auto "stage" minmax(0, 1fr) "desk" auto / minmax(0, 1fr);
    gap: 4px;
    padding: calc(var(--safe-top) + 2px) var(--safe-right) calc(var(--safe-bottom) + 3px)
      var(--safe-left);
    background: var(--scene);
    /* As in the game, the bars stop growing so that the board keeps its room. */
    font-size: min(1rem, 18px);
  }

  .stage {
    grid-area: stage;
  }

  .desk {
    display: grid;
    grid-area: desk;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    gap: 2px;
    margin-inline: 4px;
    padding: 4px 6px 6px;
    border: 1px solid var(--border);
    border-radius: 18px;
    background: var(--glass);
  }

  @media (min-width: 720px) and (min-height: 521px) {
    .study {
      grid-template-columns: minmax(8px, 1fr) minmax(0, 42em) minmax(8px, 1fr);
      grid-template-areas: ". heading ." "stage stage stage" ". desk .";
      gap: 10px 0;
      padding-block: calc(var(--safe-top) + 10px) calc(var(--safe-bottom) + 12px);
    }

    .desk {
      gap: 6px;
      padding: 6px 14px 12px;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    .study {
      grid-template: "stage heading" auto "stage desk" minmax(0, 1fr) / minmax(0, 1fr) 19em;
    }

    .desk {
      overflow-y: auto;
    }
  }
</style>
