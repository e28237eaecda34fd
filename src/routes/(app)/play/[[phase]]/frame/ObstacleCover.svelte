<script lang="ts">
  import { resolve } from '$app/paths';
  import { exportGame } from '$lib/transfer/export';
  import type { Obstacle } from '$lib/machines/session/opening';
  import { t } from '$lib/messages/index.svelte';
  import { offline } from '$lib/platform/offline.svelte';
  import Cover from '$lib/ui/pages/Cover.svelte';
  import { faultText } from '$lib/messages/text/words';
  import UpdateOffer from '../../../../UpdateOffer.svelte';

  let {
    obstacle,
    id,
    onopen
  }: {
    obstacle: Obstacle;
    id: string | undefined;
    onopen: (how: 'open' | 'takeOver' | 'salvage') => void;
  } = $props();
</script>

<Cover title={t(obstacle.kind === 'unreadable' ? 'cover.broken' : `cover.${obstacle.kind}`)}>
  {#if obstacle.kind === 'missing'}
    <a class="button main" href={resolve('/setup/')}>{t('home.new')}</a>
  {:else if obstacle.kind === 'unreadable'}
    <p>{t('home.unreadable')}</p>
    <button class="button main" onclick={() => onopen('open')}>{t('home.retry')}</button>
  {:else if obstacle.kind === 'elsewhere'}
    <p>{t('cover.elsewhereText')}</p>
    <button class="button main" onclick={() => onopen('takeOver')}>{t('cover.takeOver')}</button>
  {:else if obstacle.kind === 'damaged'}
    <!-- The reason is not shown, because it can name a role's seat. -->
    <p>{t('cover.damagedAt', { move: obstacle.goodMoves + 1 })} {t('cover.kept')}</p>
    <button class="button main" onclick={() => onopen('salvage')}>{t('cover.salvage')}</button>
  {:else}
    <p>{faultText(obstacle.fault)} {t('cover.kept')}</p>
    {#if obstacle.fault.needsUpdate && offline.updateWaiting}<UpdateOffer />{/if}
  {/if}
  <div class="row centred">
    {#if id && obstacle.kind !== 'missing' && obstacle.kind !== 'elsewhere'}
      <button class="button" onclick={() => exportGame(id)}>{t('common.export')}</button>
    {/if}
    <a class="button" href={resolve('/')}>{t('error.home')}</a>
  </div>
</Cover>
