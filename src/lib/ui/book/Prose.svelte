<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import Highlighted from './Highlighted.svelte';

  /** A line of the text is a paragraph, and † opens a sentence that is our own decision. */
  let { text, query = '' }: { text: string; query?: string } = $props();
</script>

{#each text.split('\n') as paragraph, line (line)}
  <p>
    {#each paragraph.split('†') as part, index (index)}{#if index > 0}<b
          role="img"
          aria-label={t('book.ours')}
        >
          †
        </b>{/if}<Highlighted text={part} {query} />{/each}
  </p>
{/each}

<style>
  p {
    line-height: 1.55;
  }
  b {
    margin-right: 0.1em;
    color: var(--gold);
  }
</style>
