<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { draft, optionsOfDraft, usualOptionsOf } from '$lib/setup/draft.svelte';
  import { setRule, useUsualRules } from '$lib/setup/presets';
  import { hasWayBack } from '$lib/setup/wayBack.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import OptionField from '$lib/ui/controls/OptionField.svelte';
  import { optionText } from '$lib/messages/text/words';
  import WayBack from './WayBack.svelte';

  /** Up to this many rules are shown in place, which takes less room than a button and a list of changes. */
  const FEW = 2;

  let open = $state(false);
  let wasReset = $state(false);

  const declared = $derived(rulesOf(draft).options);
  const all = $derived(Object.entries(declared));
  const options = $derived(optionsOfDraft(draft));
  const changed = $derived(all.filter(([id, option]) => options[id] !== option.default));
  const isUsual = $derived(all.every(([id]) => options[id] === usualOptionsOf(draft)[id]));

  function reset(): void {
    useUsualRules();
    wasReset = true;
  }
</script>

{#snippet fields(explained: boolean)}
  {#each all as [id, option] (option)}
    <div class={{ explained }}>
      <OptionField {option} value={options[id]} onchange={(now) => setRule(id, now)} />
      {#if explained}<p class="hint">{t(option.book).replaceAll('†', '')}</p>{/if}
    </div>
  {/each}
{/snippet}

{#if all.length > FEW}
  <button class="panel" data-house-rules onclick={() => ([open, wasReset] = [true, false])}>
    <span class="title">
      <SlidersHorizontal size={20} /><b>{t('setup.houseRules')}</b>
      {#if changed.length === 0}<span class="hint">{t('deck.usualRules')}</span>{/if}
    </span>
    {#each changed as [id, option] (id)}
      <span class="hint">{t(option.name)}: <em>{optionText(option, options[id])}</em></span>
    {/each}
  </button>
{:else if all.length > 0}
  <div class="panel" role="group" aria-label={t('setup.houseRules')}>{@render fields(false)}</div>
{/if}

{#if open}
  <Dialog title={t('setup.houseRules')} onclose={() => (open = false)}>
    {@render fields(true)}
    <footer class="row spread">
      {#if isUsual && wasReset && hasWayBack()}
        <WayBack />
      {:else}
        <button class="button" disabled={isUsual} onclick={reset}>
          {t('deck.resetRules')}
        </button>
      {/if}
      <button class="button main" onclick={() => (open = false)}>{t('common.done')}</button>
    </footer>
  </Dialog>
{/if}

<style>
  .panel {
    display: grid;
    align-content: center;
    min-height: var(--target);
    padding: 0.25rem 0.75rem;
    font-size: 0.95rem;
    text-align: start;
  }
  button.panel {
    padding-block: 0.5rem;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
  }
  .title b {
    flex: 1 1 auto;
  }
  em {
    color: var(--gold);
    font-style: normal;
  }
  .explained {
    display: grid;
    gap: 0.25rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  footer {
    position: sticky;
    bottom: -1.25rem;
    margin-bottom: -1.25rem;
    padding-block: 0.75rem 1.25rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  footer .button {
    flex: 1 1 auto;
  }
</style>
