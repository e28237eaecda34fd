<script lang="ts">
  import type { Sentence } from '$lib/engine/line';
  import { partsOf } from '../../messages/text/words';

  let { sentence, seats = [] }: { sentence: Sentence; seats?: readonly { name: string }[] } =
    $props();

  const [before, who, after] = $derived(partsOf(sentence, seats));
</script>

{before}{#if who}<bdi>{who}</bdi>{/if}{after}

<style>
  bdi {
    color: var(--who, var(--gold));
    overflow-wrap: anywhere;
  }
</style>
