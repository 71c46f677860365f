<!-- @component The ways on from a board that is stuck, proved lost, or in doubt. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { endAndReview, ReviewIcon } from "../compete";
  import Actions from "../components/Actions.svelte";
  import Button from "../components/Button.svelte";
  import Card from "../components/Card.svelte";
  import { t } from "../locales";
  import HelpButton from "./HelpButton.svelte";
  import { nextGame } from "./starting";

  interface Props {
    trouble: "stuck" | "lost" | "unknown";
    ondismiss: () => void;
  }

  const { trouble, ondismiss }: Props = $props();
  const { helps, result } = $derived(session.game);
  const offered = $derived(
    (["shuffle", "rewind"] as const).filter((name) => helps[name].available),
  );
  const canBeHelped = $derived(offered.length > 0);
  const ways = $derived(t(`ways-${offered.join("-") || "none"}`));
  const wayOut = $derived(
    result
      ? { name: "next-game", run: nextGame }
      : { name: "give-up", run: () => session.send({ command: "give_up" }) },
  );
</script>

<Card
  data-trouble={trouble}
  title={t(`${trouble}-title`)}
  text={t(`${trouble}-text`, { ways })}
  {ondismiss}
  sudden
  width="24rem"
>
  <div class={{ canBeHelped }}>
    <Actions>
      <HelpButton name="rewind" primary={!helps.shuffle.available} />
      <HelpButton name="shuffle" primary />
    </Actions>
    <!-- Always there: a shuffle can fail among stones, and a rewind on a board given as text. -->
    <Actions>
      <Button plain data-action="review" icon={ReviewIcon} onclick={endAndReview}>
        {t("review-open")}
      </Button>
      <Button
        data-offer={wayOut.name}
        primary={!canBeHelped}
        plain={canBeHelped}
        onclick={wayOut.run}
      >
        {t(wayOut.name)}
      </Button>
    </Actions>
  </div>
</Card>

<style>
  div {
    display: grid;
  }

  .canBeHelped {
    gap: 4px;
    margin-bottom: -12px;
  }
</style>
