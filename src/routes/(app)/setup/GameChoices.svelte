<script lang="ts">
  import { draft, mayUseRealCards, moderatorOfDraft } from '$lib/setup/draft.svelte';

  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';

  import Segments from '$lib/ui/controls/Segments.svelte';
  import NightWay from './NightWay.svelte';
</script>

<section class="panel stack">
  {#if rulesOf(draft).needsHost}<p class="hint">{t('setup.judged')}</p>{:else}
    <Segments
      legend={t('setup.moderator')}
      values={['host', 'tablet'] as const}
      label={(who) => t(`setup.moderator.${who}`)}
      bind:value={draft.moderator}
    />
  {/if}
  {#if mayUseRealCards(draft)}
    <Segments
      legend={t('setup.deal')}
      values={['tablet', 'cards'] as const}
      label={(how) => t(`setup.deal.${how}`)}
      bind:value={draft.deal}
    />
  {/if}
  {#if moderatorOfDraft(draft) === 'tablet'}
    <NightWay />
  {/if}
</section>

<style>
  section {
    gap: 0.35rem;
    padding: 0.6rem 0.75rem;
  }
</style>
