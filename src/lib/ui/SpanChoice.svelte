<script lang="ts">
  import { SPANS, type Club } from '$lib/club/club.svelte';
  import { t } from '$lib/messages/index.svelte';
  import Segments from './Segments.svelte';

  let { club }: { club: Club } = $props();
</script>

<div>
  <Segments
    legend={t('history.show')}
    values={SPANS}
    label={(span) => t(`history.span.${span}`)}
    bind:value={() => club.span, (span) => (club.span = span)}
  />
</div>

<style>
  div {
    flex: 0 1 26rem;
  }
</style>
