<!-- @component Tells a screen reader what has just happened. Refusals are told by the ribbon. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import type { Effect, Tile } from "../backend";
  import { placeOf } from "../board/geometry";
  import { localized, t } from "../locales";
  import type { Face } from "../tilesets";

  const { faces, turned }: { faces: Map<string, Face>; turned: boolean } = $props();
  /** A new entry each time, so that the same words twice are read twice. */
  let said = $state.raw<{ text: string }[]>([]);

  const nameOf = ({ kind }: Tile): string => localized(faces.get(kind)?.name ?? {});

  function where(tile: Tile): string {
    const { x, y } = placeOf(tile, turned);
    return t("say-place", { row: y + 1, col: x + 1 });
  }

  function describe(effect: Effect): string | undefined {
    const { board, movesAvailable, advice, score } = session.game;
    const standing = (): string =>
      t("say-standing", { tiles: board.tiles.length, moves: movesAvailable });
    switch (effect.type) {
      case "linked":
        return `${t("say-linked", { name: nameOf(effect.line.tiles[0]) })} ${standing()}`;
      case "dealt":
      case "shuffled":
      case "travelled":
        return `${t(`say-${effect.type}`)} ${standing()}`;
      case "advised": {
        if (advice?.type !== "hint") return advice ? t(`say-${advice.type}`) : undefined;
        const [first, second] = advice.line.tiles;
        return t("say-hint", { name: nameOf(first), first: where(first), second: where(second) });
      }
      case "stuck":
        return t("stuck-title");
      case "ended":
        return t("say-ended", { ending: t(`ending-${effect.ending}`), score });
      case "cleared":
        return t("ending-practice");
    }
  }

  $effect(() =>
    session.effects.subscribe((effect) => {
      const text = describe(effect);
      if (text) said = [...said.slice(-1), { text }];
    }),
  );
</script>

<div class="spoken" role="log">
  {#each said as entry (entry)}<p>{entry.text}</p>{/each}
</div>
