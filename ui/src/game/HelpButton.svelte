<!-- @component An offer of a help, with its price. It is absent when the help cannot be had. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import Button from "../components/Button.svelte";
  import { t } from "../locales";
  import { actions } from "./actions";
  import { helpTerms } from "./wording";

  interface Props {
    name: "shuffle" | "rewind" | "undo" | "restart";
    primary?: boolean;
  }

  const { name, primary }: Props = $props();
  const help = $derived(session.game.helps[name]);
</script>

{#if help.available}
  <Button
    data-offer={name}
    {primary}
    icon={actions[name].icon}
    note={helpTerms(help)}
    onclick={actions[name].run}
  >
    {t(`action-${name}`)}
  </Button>
{/if}
