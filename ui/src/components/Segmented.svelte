<!-- @component One choice out of a few, all in view. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input type="radio" {name} value={option.value} bind:group={value} />
      <span>{option.label}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--hover);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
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
    font-size: 0.9rem;
    font-weight: 700;
  }

  :checked + span {
    border-color: var(--accent);
    background: var(--surface-top);
    color: var(--text);
  }

  :focus-visible + span {
    outline: 3px solid var(--focus);
  }
</style>
