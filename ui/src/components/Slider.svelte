<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step: number;
    /** The value in words. */
    format: (value: number) => string;
    disabled?: boolean;
    /** Called when the thumb is let go. */
    onchange: (value: number) => void;
  }

  const { label, value, min, max, step, format, disabled, onchange }: Props = $props();
  let shown = $derived(value);
</script>

<label class={{ disabled }}>
  <b>{label}</b>
  <span class="soft" aria-hidden="true">{format(shown)}</span>
  <input
    type="range"
    {min}
    {max}
    {step}
    {disabled}
    aria-valuetext={format(shown)}
    style:--filled="calc(12px + (100% - 24px) * {(shown - min) / (max - min)})"
    bind:value={shown}
    onchange={() => onchange(shown)}
  />
</label>

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 12px;
    padding-top: 8px;
  }

  .disabled {
    opacity: 0.45;
  }

  b {
    font-weight: 800;
  }

  span {
    font-variant-numeric: tabular-nums;
  }

  input {
    width: 100%;
    height: var(--target);
    margin-top: -6px;
    outline: none;
    appearance: none;
    background: linear-gradient(90deg, var(--accent) var(--filled), var(--border-strong) 0) center /
      100% 4px no-repeat;
    forced-color-adjust: none;
    cursor: pointer;
    touch-action: pan-y;
  }

  input::-webkit-slider-thumb {
    width: 24px;
    height: 24px;
    border: 3px solid var(--surface);
    border-radius: 50%;
    appearance: none;
    background: var(--accent);
    box-shadow: none;
  }

  /* A ring round the whole input would cross the label. */
  input:focus-visible::-webkit-slider-thumb {
    box-shadow: 0 0 0 3px var(--focus);
  }
</style>
