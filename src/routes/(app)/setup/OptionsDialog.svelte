<script lang="ts">
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { draft, moderatorOfDraft } from '$lib/setup/draft.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import Balance from './deck/Balance.svelte';
  import Deck from './deck/Deck.svelte';
  import HouseRules from './deck/HouseRules.svelte';
  import NightWay from './NightWay.svelte';
  import Tools from './Tools.svelte';

  /** This dialog holds all of set-up that a first game can do without. */
  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('setup.options')} {onclose} wide>
  <div class="columns" data-options>
    <div class="stack"><Deck /><Balance /></div>
    <div class="stack">
      <HouseRules />
      {#if rulesOf(draft).realCards}
        <Segments
          legend={t('setup.deal')}
          values={['tablet', 'cards'] as const}
          label={(how) => t(`setup.deal.${how}`)}
          bind:value={draft.deal}
        />
        {#if draft.deal === 'cards'}<p class="hint">
            {t(`setup.realCards.${moderatorOfDraft(draft)}`)}
          </p>{/if}
      {/if}
      {#if moderatorOfDraft(draft) === 'tablet'}<NightWay />{/if}
      <Tools />
    </div>
  </div>
  <footer><button class="button main" onclick={onclose}>{t('common.done')}</button></footer>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 0.75rem 1.25rem;
  }
  footer {
    position: sticky;
    bottom: -1.25rem;
    z-index: 1;
    display: flex;
    justify-content: end;
    margin-bottom: -1.25rem;
    padding-block: 0.5rem 1rem;
    background: var(--panel);
  }
  .main {
    width: min(25rem, 100%);
  }
</style>
