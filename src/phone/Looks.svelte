<script lang="ts">
  // A linked phone's page. Until a finger holds it, nothing on it depends on a secret.
  import { t } from '$lib/messages/index.svelte';
  import { clock } from '$lib/messages/phrases';
  import { nameInText, optionText } from '$lib/messages/text/words';
  import Held from './Held.svelte';
  import LookFace from './LookFace.svelte';
  import type { KeptLook } from './phone.svelte';

  let { looks, isUnsaved }: { looks: readonly KeptLook[]; isUnsaved: boolean } = $props();

  let chosen: KeptLook | undefined = $state.raw();
  const kept = $derived(chosen ?? looks.at(-1));

  function labelOf({ look, scannedAt }: KeptLook): string {
    const when = new Date(scannedAt);
    const time = clock(when.getHours() * 60 + when.getMinutes());
    return t(look.kind === 'card' ? 'phone.cardAt' : 'phone.newsAt', { time });
  }
</script>

{#if kept}
  {const { vocabulary, names, options, shortenedRoles } = $derived(kept.facts)}
  <div class="first stack">
    <header>
      <p class="eyebrow">
        {t(vocabulary.name)} · <span>{t('phone.seat', { seat: kept.seat })}</span>
      </p>
      <h1>{nameInText(names[kept.seat - 1] ?? '')}</h1>
      {#if isUnsaved}
        <p class="warning" role="alert" data-problem="noStorage">{t('phone.unsaved')}</p>
      {:else}
        <p class="hint">{t('phone.linked')}</p>
      {/if}
    </header>
    {#if looks.length > 1}
      <nav>
        {#each [...looks].reverse() as each (each)}
          <button class="button" aria-pressed={each === kept} onclick={() => (chosen = each)}>
            {labelOf(each)}
          </button>
        {/each}
      </nav>
      {#if kept.look.kind === 'card'}<p class="hint">{t('phone.newsComesLater')}</p>{/if}
    {/if}
    <Held title={labelOf(kept)}><LookFace {kept} /></Held>
  </div>

  {#if shortenedRoles.length > 0}<p class="hint">{t('phone.shortened')}</p>{/if}

  <section class="panel">
    <h2 class="eyebrow">{t('setup.houseRules')}</h2>
    <dl>
      {#each Object.entries(vocabulary.options) as [id, option] (id)}
        <div data-option={id}>
          <dt>{t(option.name)}</dt>
          <dd class={{ changed: options[id] !== option.default }}>
            {optionText(option, options[id])}
          </dd>
        </div>
      {/each}
    </dl>
  </section>
{/if}

<style>
  /* The top of what follows stays in sight, to show that the page scrolls. */
  .first {
    min-height: calc(100dvh - 3.5rem);
  }
  span {
    white-space: nowrap;
  }
  h1 {
    font-size: 1.6rem;
  }
  nav {
    display: flex;
    gap: 0.5rem;
    overflow-x: auto;
  }
  nav button {
    flex: 1 0 auto;
    padding-inline: 0.5rem;
    font-size: 0.85rem;
  }
  dl {
    font-size: 0.9rem;
    text-align: start;
  }
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    padding-top: 0.6rem;
  }
  dt {
    color: var(--muted);
  }
  dd {
    margin-left: auto;
  }
  .changed {
    color: var(--gold);
    font-weight: 600;
  }
</style>
