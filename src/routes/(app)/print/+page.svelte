<script lang="ts">
  import { onMount } from 'svelte';
  import { ruleOnCard } from '$lib/engine/ruleSet';
  import { deckOfDraft, draft, optionsOfDraft, realSparesOfDraft } from '$lib/setup/draft.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { deviceStorage } from '$lib/platform/webStorage';
  import { everyRole, rulesAsDealt } from '$lib/setup/deck';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { cardsOf } from '$lib/engine/deck';
  import { roleIn } from '$lib/engine/ruleSet';
  import { dealFault } from '$lib/engine/legal';
  import Page from '$lib/ui/pages/Page.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import { faultText } from '$lib/messages/text/words';
  import { provideWorld } from '$lib/ui/scenery/world';
  import CardSheet from './CardSheet.svelte';
  import Crib from './Crib.svelte';

  const CARDS_A_SHEET = 9;

  let paper: 'a4' | 'letter' = $state(deviceStorage.get('paper') === 'letter' ? 'letter' : 'a4');
  $effect(() => deviceStorage.set('paper', paper));

  /** The width is measured in pixels here, because CSS container units need iPadOS 16. */
  let previewWidth = $state(0);

  let which: 'deck' | 'all' = $state('deck');
  const kept = new KeptRoles();
  onMount(() => void kept.load());

  const rules = $derived(rulesAsDealt(draft));
  const deck = $derived(deckOfDraft(draft));
  const spare = $derived(realSparesOfDraft(draft).flatMap((id) => roleIn(rules, id) ?? []));
  const fault = $derived.by(() =>
    which === 'deck' ? dealFault(rules, deck, draft.names.length) : null
  );
  const sheets = $derived.by(() => {
    const cards =
      which === 'all'
        ? everyRole(rules, kept.all)
        : [...cardsOf(deck).flatMap((id) => roleIn(rules, id) ?? []), ...spare];
    const length = Math.ceil(cards.length / CARDS_A_SHEET);
    return Array.from({ length }, () => cards.splice(0, CARDS_A_SHEET));
  });

  provideWorld(() => rules);
</script>

<Page title={t('print.title')} back="/setup/" wide>
  {#snippet tools()}
    <button class="button main" disabled={!!fault} onclick={() => print()}>
      {t('print.print')}
    </button>
  {/snippet}
  <div class="row spread">
    <div class="paper">
      <Segments
        legend={t('deck.print')}
        values={['deck', 'all'] as const}
        label={(each) => t(`deck.print.${each}`)}
        bind:value={which}
      />
    </div>
    <div class="paper">
      <Segments
        legend={t('print.paper')}
        values={['a4', 'letter'] as const}
        label={(each) => t(`print.paper.${each}`)}
        bind:value={paper}
      />
    </div>
    <p class="hint">{t('print.hint')}</p>
  </div>
  {#if fault}
    <p class="panel warning" role="alert">{faultText(fault)}</p>
  {:else}
    <div class="sheets {paper}" style:--preview={previewWidth}>
      {#each sheets as cards, index (index)}
        <section
          aria-label={t('print.sheet', { sheet: index + 1 })}
          bind:clientWidth={previewWidth}
        >
          <CardSheet {cards} ruleOf={(role) => ruleOnCard(rules, role, optionsOfDraft(draft))} />
        </section>
      {/each}
      {#if which === 'deck'}<section aria-label={t('crib.title')}>
          <Crib {rules} options={optionsOfDraft(draft)} {deck} {spare} names={draft.names} />
        </section>{/if}
    </div>
  {/if}
</Page>

<style>
  .spread {
    column-gap: 1.5rem;
  }
  .paper {
    flex: 0 1 22rem;
  }
  .hint {
    flex: 1 1 16rem;
    padding-inline: 0.25rem;
  }
  .main {
    flex: 1 1 8rem;
    max-width: 16rem;
  }
  .a4 {
    --across: 210;
    --down: 297;
    page: a4;
  }
  .letter {
    --across: 215.9;
    --down: 279.4;
    page: letter;
  }
  @page a4 {
    size: A4;
    margin: 7mm 0;
  }
  @page letter {
    size: letter;
    margin: 7mm 0;
  }
  .sheets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 1rem;
  }
  /* A sheet is measured in --mm, which is a true millimetre on paper and --zoom of one in the preview. */
  section {
    --mm: calc(1px * var(--preview) / var(--across));
    --zoom: calc(var(--preview) / var(--across) * 25.4 / 96);
    position: relative;
    overflow: hidden;
    --line: #999;
    --muted: #444;
    --gold: #000;
    display: grid;
    place-items: center;
    min-width: 0;
    aspect-ratio: var(--across) / var(--down);
    background: #fff;
    color: #000;
  }

  @media print {
    :global(html:has(.sheets)) {
      background: none;
      color-scheme: light;
    }
    /* Nothing is printed but the sheets and what holds them. */
    :global(body:has(.sheets) :not(:has(.sheets), .sheets, .sheets *)) {
      display: none;
    }
    :global(main:has(.sheets):has(section)),
    .sheets {
      display: block;
      min-height: 0;
      padding: 0;
    }
    section {
      --mm: 1mm;
      --zoom: 1;
      /* The sheet must fit inside the margins of Safari before 18.2, which ignores `@page`. */
      height: 258mm;
      aspect-ratio: auto;
      break-inside: avoid;
    }
    section + section {
      break-before: page;
    }
  }
</style>
