<script lang="ts">
  /** The address is one that `addresses.ts` has made. */
  let { address, label }: { address: string; label: string } = $props();

  const library = import('./qr');
</script>

<div>
  {#await library then { drawQr }}
    {const { viewBox, path } = $derived(drawQr(address))}
    <svg {viewBox} role="img" aria-label={label} data-qr><path d={path} /></svg>
  {/await}
</div>

<style>
  div {
    width: 100%;
    aspect-ratio: 1;
  }
  /* A camera needs black on white, whatever the screen's colours. */
  svg {
    display: block;
    background: #fff;
    fill: #000;
  }
</style>
