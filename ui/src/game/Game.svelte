<script lang="ts">
  import { session } from "../app/session.svelte";
  import Board from "../board/Board.svelte";
  import type { Layout } from "../board/geometry";
  import { chooseFaces } from "../tilesets";
  import Announcer from "./Announcer.svelte";
  import Dock from "./Dock.svelte";
  import { feel } from "./haptics";
  import Header from "./Header.svelte";
  import Keys from "./Keys.svelte";
  import Lanterns from "./Lanterns.svelte";
  import Overlay from "./Overlay.svelte";
  import Ribbon from "./Ribbon.svelte";

  let boardComponent = $state<Board>();
  let layout = $state.raw<Layout>();

  const { id, board, phase, covered, selected, advice } = $derived(session.game);
  // Plain values, so that the faces are chosen once a game and not once a tap.
  const kinds = $derived(board.kinds.join(""));
  const faceSeed = $derived(board.faceSeed);
  const tileSet = $derived(session.view.settings.tileSet);
  const faces = $derived(chooseFaces(tileSet, [...kinds], faceSeed));

  $effect(() => session.effects.subscribe(feel));
</script>

<main data-phase={phase}>
  <Lanterns />
  <Header />
  <Ribbon {layout} />
  <div class={["stage", { cleared: phase === "won" }]}>
    {#key id}
      <Board
        bind:this={boardComponent}
        {board}
        faces={covered ? undefined : faces}
        selected={covered ? null : selected}
        advice={covered ? null : advice}
        effects={session.effects}
        ontap={(tile) => session.send({ command: "select", tile })}
        onlayout={(next) => (layout = next)}
      />
    {/key}
  </div>
  <Overlay onleave={() => boardComponent?.focus()} />
  <Dock />
  <Announcer {faces} turned={layout?.turned ?? false} />
  <Keys board={boardComponent} />
</main>

<style>
  main {
    position: fixed;
    inset: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    display: grid;
    grid-template:
      "header" auto
      "ribbon" auto
      "stage" minmax(0, 1fr)
      "dock" auto
      / minmax(0, 1fr);
  }

  .stage {
    grid-area: stage;
  }

  /* An empty mat would only hide the sky. */
  .cleared {
    opacity: 0;
    transition: opacity var(--slow) var(--line-time);
  }

  @media (min-width: 720px) and (min-height: 521px) {
    .stage {
      padding-inline: 12px;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    main {
      grid-template:
        "header ribbon dock" auto
        "header stage dock" minmax(0, 1fr)
        / auto minmax(0, 1fr) auto;
    }
  }
</style>
