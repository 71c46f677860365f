<!-- @component One choice out of a few, all in view. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string; lang?: string }[];
    value: Value;
    /** A line about the option that is chosen. */
    about?: string;
  }

  let { label, options, value = $bindable(), about }: Props = $props();
  const name = $props.id();
</script>

<div>
  <div class="options" role="radiogroup" aria-label={label}>
    {#each options as option (option.value)}
      <label>
        <input type="radio" class="overlaid" {name} value={option.value} bind:group={value} />
        <span lang={option.lang}>{option.label}</span>
      </label>
    {/each}
  </div>
  {#if about}<p class="soft">{about}</p>{/if}
</div>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--hover);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    min-width: fit-content;
  }

  span {
    display: grid;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 8px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    color: var(--text-soft);
    font-size: 0.9em;
    font-weight: 700;
    text-align: center;
  }

  :checked + span {
    border-color: var(--accent);
    background: var(--surface-top);
    color: var(--text);
  }

  p {
    margin-top: 6px;
    font-size: 0.82em;
    text-align: center;
  }
</style>
