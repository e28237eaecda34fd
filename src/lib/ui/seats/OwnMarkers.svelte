<script lang="ts">
  /** A host's own words on a seat. They lie across the top of its token, and the seat's menu has them in full. */
  let { words }: { words: readonly string[] } = $props();
</script>

{#if words.length > 0}
  <span class="words">
    {#each words as text (text)}<bdi>{text}</bdi>{/each}
  </span>
{/if}

<style>
  .words {
    position: absolute;
    top: -0.45rem;
    /* This leaves the seat's number uncovered. */
    left: calc(50% - var(--token) / 4);
    z-index: 2;
    display: flex;
    gap: 1px;
    max-width: calc(50% + var(--token) / 4);
  }
  bdi {
    min-width: 1.2em;
    padding-inline: 0.3em;
    overflow: hidden;
    border: 1px solid var(--gold);
    border-radius: 0.3em;
    background: var(--raised);
    color: var(--gold);
    font-size: 0.72rem;
    font-weight: 600;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
