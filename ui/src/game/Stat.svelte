<script lang="ts">
  interface Props {
    /** Its `data-stat`. */
    name: string;
    label: string;
    /** The label in full, where it is too short to be plain. */
    about?: string;
    value: string | number;
    urgent?: boolean;
  }

  const { name, label, about, value, urgent = false }: Props = $props();
</script>

<div title={about}>
  <dt class="soft">
    <span aria-hidden={!!about}>{label}</span>{#if about}<span class="spoken">{about}</span>{/if}
  </dt>
  <dd data-stat={name} class={{ urgent }}>{value}</dd>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    align-items: center;
    justify-content: center;
  }

  dt {
    font-size: min(0.68rem, var(--largest-value) * 0.6);
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }

  dd {
    padding: 0 3px;
    border-radius: 6px;
    font-size: min(1.3rem, var(--largest-value));
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1.15;
  }

  .urgent {
    background: var(--wrong);
    color: var(--on-mark);
  }
</style>
