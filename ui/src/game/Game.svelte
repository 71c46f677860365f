<script lang="ts">
  import { boardPictured } from "../app/launch";
  import { session } from "../app/session.svelte";
  import Board from "../board/Board.svelte";
  import type { Layout } from "../board/geometry";
  import { Race } from "../compete";
  import { t } from "../locales";
  import Announcer from "./Announcer.svelte";
  import Dock from "./Dock.svelte";
  import Example from "./Example.svelte";
  import { facesOf } from "./faces.svelte";
  import { feel } from "./haptics";
  import Header from "./Header.svelte";
  import Keys from "./Keys.svelte";
  import Lanterns from "./Lanterns.svelte";
  import { Lesson } from "./lesson.svelte";
  import Overlay from "./Overlay.svelte";
  import Ribbon from "./Ribbon.svelte";
  import { stage } from "./stage.svelte";
  import Tip from "./Tip.svelte";

  let boardComponent = $state<Board>();
  let layout = $state.raw<Layout>();
  const lesson = new Lesson();

  const { id, board, phase, covered, selected, advice, level } = $derived(session.game);
  const faces = facesOf(() => board);
  const gameAtLaunch = session.game.id;

  $effect(() => session.effects.subscribe(feel));
</script>

<main data-phase={phase}>
  <Lanterns />
  <Header />
  <Ribbon {layout} />
  <div class={["aside", { cleared: phase === "won" }]}>
    {#if lesson.texts}
      <Tip texts={lesson.texts} shown={lesson.step} ondismiss={() => lesson.dismiss()} />
    {:else if level?.introduces}
      <Tip texts={[t(`intro-${level.introduces}`)]} />
    {/if}
  </div>
  <div
    class={["stage", { cleared: phase === "won" }]}
    bind:clientWidth={stage.width}
    bind:clientHeight={stage.height}
  >
    <Race>
      {#key id}
        <Board
          bind:this={boardComponent}
          {board}
          faces={faces()}
          {covered}
          sweep={id !== gameAtLaunch}
          selected={covered ? null : selected}
          advice={covered ? null : advice}
          effects={session.effects}
          ontap={(tile) => session.send({ command: "select", tile })}
          onpictured={boardPictured}
          onlayout={(next) => (layout = next)}
        >
          {#snippet children(layout)}
            {#if lesson.example}<Example line={lesson.example} {layout} />{/if}
          {/snippet}
        </Board>
      {/key}
    </Race>
  </div>
  <Overlay onleave={() => boardComponent?.focus()} />
  <Dock />
  <Announcer faces={faces()} turned={layout?.turned ?? false} />
  <Keys board={boardComponent} />
</main>

<style>
  main {
    position: fixed;
    inset: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    display: grid;
    grid-template:
      "header" auto
      "aside" auto
      "ribbon" auto
      "stage" minmax(0, 1fr)
      "dock" auto
      / minmax(0, 1fr);
  }

  .stage {
    grid-area: stage;
  }

  .aside {
    display: grid;
    grid-area: aside;
    grid-template-columns: minmax(0, auto);
    place-content: center;
    margin-inline: 4px;
  }

  .aside > :global(*) {
    margin-top: 6px;
  }

  /* An empty mat would only hide the sky. */
  .cleared {
    opacity: 0;
    transition: opacity var(--slow) var(--line-time);
  }

  @media (min-width: 720px) and (min-height: 521px) {
    .stage {
      margin-inline: 12px;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    main {
      grid-template:
        "header aside ribbon dock" auto
        "header aside stage dock" minmax(0, 1fr)
        / auto auto minmax(0, 1fr) auto;
    }
  }
</style>
