<!-- @component A refusal, shown beside what was refused. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Failure } from "../backend";
  import { explain } from "../locales";

  const { failure }: { failure: Failure } = $props();
</script>

<p role="alert" data-problem={failure.code}><TriangleAlert size={20} />{explain(failure)}</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    color: var(--danger);
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
