<script lang="ts">
  import teacup from "../tilesets/mooncakes/teacup.svg?no-inline";

  const { text }: { text: string } = $props();
</script>

<p class="soft"><img src={teacup} alt="" width="88" height="88" />{text}</p>

<style>
  p {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 4vh 24px;
    text-align: center;
    text-wrap: balance;
  }
</style>
