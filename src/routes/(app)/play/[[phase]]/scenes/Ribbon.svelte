<script lang="ts">
  interface Props {
    colour: 'red' | 'blue';
    label: string;
    /** Without this, the ribbon is only a label. */
    onclick?: () => void;
  }
  let { colour, label, onclick }: Props = $props();
</script>

{#if onclick}
  <button class="ribbon display {colour}" {onclick}><bdi>{label}</bdi></button>
{:else}
  <p class="ribbon display {colour}" data-ribbon><bdi>{label}</bdi></p>
{/if}

<style>
  .ribbon {
    position: relative;
    display: grid;
    place-items: center;
    isolation: isolate;
    width: 18rem;
    max-width: 100%;
    min-height: 3.25rem;
    padding: 0.25rem 2rem;
    color: #c4bcc4;
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }
  .ribbon::before {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: linear-gradient(#0005, transparent 40%, #0007) var(--silk);
    content: '';
    clip-path: polygon(0 0, 100% 0, calc(100% - 1.25rem) 50%, 100% 100%, 0 100%, 1.25rem 50%);
  }
  .red {
    --silk: #641414;
  }
  .blue {
    --silk: #14285c;
  }
</style>
