<!-- @component The ways on from a board that is stuck, proved lost, or in doubt. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import { session } from "../app/session.svelte";
  import Actions from "../components/Actions.svelte";
  import Button from "../components/Button.svelte";
  import Card from "../components/Card.svelte";
  import { t } from "../locales";
  import HelpButton from "./HelpButton.svelte";
  import { nextGame } from "./starting";

  interface Props {
    trouble: "stuck" | "lost" | "unknown";
    ondismiss?: () => void;
  }

  const { trouble, ondismiss }: Props = $props();
  const { helps, result } = $derived(session.game);
  const canBeHelped = $derived(helps.shuffle.available || helps.rewind.available);
  const text = $derived(canBeHelped ? `${trouble}-text` : "no-help-text");
</script>

<Card
  data-trouble={trouble}
  title={t(`${trouble}-title`)}
  text={t(text)}
  {ondismiss}
  --card-width="27rem"
>
  <Actions>
    <HelpButton name="rewind" primary={!helps.shuffle.available} />
    <HelpButton name="shuffle" primary />
    <!-- Always there: a shuffle can fail among stones, and a rewind on a board given as text. -->
    {#if result}
      <Button data-offer="next-game" primary={!canBeHelped} onclick={nextGame}>
        {t("next-game")}
      </Button>
    {:else}
      <Button
        data-offer="give-up"
        primary={!canBeHelped}
        icon={Flag}
        onclick={() => session.send({ command: "give_up" })}
      >
        {t("give-up")}
      </Button>
    {/if}
  </Actions>
</Card>
