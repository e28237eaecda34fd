<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { LONGEST_SECONDS } from '$lib/platform/sound/takes';
  import NoVoice from '$lib/ui/pages/NoVoice.svelte';
  import type { Studio } from './studio';

  let { studio }: { studio: Studio } = $props();
  const { recorder, soundTest } = $derived(studio);
</script>

{#if recorder.problem || soundTest.silent}
  <div class="panel stack">
    {#if recorder.problem}
      <p class="warning" role="alert">{t(recorder.problem, { seconds: LONGEST_SECONDS })}</p>
    {/if}
    {#if soundTest.silent}<NoVoice />{/if}
  </div>
{/if}

<style>
  div {
    position: sticky;
    top: 0.5rem;
    z-index: 1;
  }
</style>
