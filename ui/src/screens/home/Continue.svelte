<!-- @component Back to the game on screen, or if that is over, to another that is not. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { session } from "../../app/session.svelte";
  import Actions from "../../components/Actions.svelte";
  import Button from "../../components/Button.svelte";
  import { continueGame, keptGame } from "../../game/starting";
  import { modeTitle } from "../../game/wording";
  import { t } from "../../locales";

  const { slot, mode, tilesLeft } = $derived.by(() => {
    const { slot, mode, board, result } = session.game;
    const onScreen = { slot, mode, tilesLeft: board.tiles.length };
    return keptGame(slot) ?? (result && session.view.inProgress.at(0)) ?? onScreen;
  });

  // No card of the home screen leads back to these.
  const strays = $derived(
    session.view.inProgress.filter(
      (game) => game.slot !== slot && (game.slot === "shared" || game.slot === "practice"),
    ),
  );
</script>

<div>
  <button data-action="continue" data-autofocus onclick={() => continueGame(slot)}>
    <span class="disc"><Play size={20} fill="currentColor" /></span>
    <span class="words">
      <b>{t("home-continue")}</b>
      <small>
        {modeTitle(mode)}{tilesLeft > 0 ? ` · ${t("tiles-left", { tiles: tilesLeft })}` : ""}
      </small>
    </span>
  </button>
  {#if strays.length > 0}<Actions>
      {#each strays as game (game.slot)}
        <Button
          icon={Play}
          note={t("tiles-left", { tiles: game.tilesLeft })}
          onclick={() => continueGame(game.slot)}
        >
          {modeTitle(game.mode)}
        </Button>
      {/each}
    </Actions>{/if}
</div>

<style>
  div {
    display: grid;
    grid-area: continue;
    justify-self: center;
    gap: 8px;
    width: min(100%, 26rem);
  }

  button {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: clamp(6px, 1.3vh, 12px) 14px;
    border: solid var(--accent-edge);
    border-width: 1px 1px 4px;
    border-radius: var(--radius-large);
    background: var(--accent) linear-gradient(var(--accent-top), var(--accent));
    color: var(--on-accent);
    text-align: start;
    transition: translate var(--beat);
  }

  @media (hover: hover) {
    button:hover {
      translate: 0 -2px;
    }
  }

  button:active {
    translate: 0 2px;
  }

  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: 42px;
    height: 42px;
    padding-left: 2px;
    border-radius: 50%;
    background: var(--on-accent);
    color: var(--accent);
  }

  .words {
    display: grid;
  }

  b {
    font: 700 1.4rem / 1.15 var(--font-display);
  }

  small {
    font-size: 0.85rem;
    font-weight: 800;
    line-height: 1.2;
  }
</style>
