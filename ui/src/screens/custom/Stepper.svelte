<!-- @component One of a ladder of numbers, by slider or a step at a time. `null` is without limit. -->
<script lang="ts" generics="Value extends number | null">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import IconButton from "../../components/IconButton.svelte";
  import Slider from "../../components/Slider.svelte";
  import { t } from "../../locales";

  interface Props {
    label: string;
    steps: Value[];
    value: Value;
    format?: (value: number) => string;
  }

  let { label, steps, value = $bindable(), format = String }: Props = $props();
  const last = $derived(steps.length - 1);
  const index = $derived(steps.findLastIndex((step) => (step ?? Infinity) <= (value ?? Infinity)));

  function words(at: number): string {
    const step = at === index ? value : steps[at];
    return step === null ? t("no-limit") : format(step);
  }

  function go(to: number): void {
    if (to >= 0 && to <= last) value = steps[to];
  }
</script>

<!-- The preview follows the thumb, and does not wait for it to be let go. -->
<div oninput={({ target }) => go((target as HTMLInputElement).valueAsNumber)}>
  <Slider {label} value={index} min={0} max={last} step={1} format={words} onchange={go} />
  <IconButton icon={Minus} label={t("step-down", { name: label })} onclick={() => go(index - 1)} />
  <IconButton icon={Plus} label={t("step-up", { name: label })} onclick={() => go(index + 1)} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 4px;
    margin-block: -4px;
  }

  div > :global(label) {
    margin-right: 8px;
  }

  div > :global(button) {
    background: var(--hover);
  }
</style>
