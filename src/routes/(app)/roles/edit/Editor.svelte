<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { countRole, hasRoomFor } from '$lib/setup/deck';
  import { deckOfDraft, draft, keepDraft, switchGame } from '$lib/setup/draft.svelte';
  import type { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { cardsFor, newRoleId, nextNumber } from '$lib/setup/ownRoles';
  import { keepForm, nameTrouble, openForm, roleOfForm } from '$lib/setup/roleForm';
  import { t } from '$lib/messages/index.svelte';
  import { MOST_OWN_ROLES, type OwnRole, type OwnRoles } from '$lib/engine/capabilities/ownRoles';
  import type { RuleSet } from '$lib/engine/ruleSet';
  import {
    charactersOf,
    isNamed,
    MAX_NAME_LENGTH,
    MAX_TEXT_LENGTH,
    NAME_FIELD_LENGTH,
    tidyName
  } from '$lib/record/names';
  import { roleText } from '$lib/ui/cards/cardText';
  import OptionField from '$lib/ui/controls/OptionField.svelte';
  import RoleCard from '$lib/ui/cards/RoleCard.svelte';
  import { faultText } from '$lib/messages/text/words';
  import Emblems from './Emblems.svelte';

  interface Props {
    rules: RuleSet;
    game: OwnRoles;
    kept: KeptRoles;
    /** The role being edited, or `undefined` for a new one. */
    original: OwnRole | undefined;
  }
  let { rules, game, kept, original }: Props = $props();

  const before = untrack(() => original);
  const identity = {
    id: before?.id ?? newRoleId(),
    number: before?.number ?? untrack(() => nextNumber(kept.all))
  };
  const form = $state(untrack(() => openForm(game, before)));
  let tried = $state(false);
  let saving = $state(false);

  const own = $derived(roleOfForm(game, form, identity));
  const [card] = $derived(cardsFor(rules, [{ ...own, name: own.name || t('own.unnamed') }]));
  const [bare] = $derived(cardsFor(rules, [{ ...own, text: undefined }]));
  const others = $derived([
    ...rules.roles.map(({ name }) => t(name)),
    ...kept.all.flatMap(({ id, name }) => (id === identity.id ? [] : name))
  ]);
  const badName = $derived(own.name === before?.name ? null : nameTrouble(form.name, others));
  const showsBadName = $derived(!!badName && (tried || isNamed(form.name)));
  const letters = $derived(charactersOf(tidyName(form.text)).length);
  const fault = $derived(game.fault(own));
  const mayAdd = !before && hasRoomFor(identity.id);

  $effect(() => keepForm(before, form));
  // Going back discards an edit, or it would later look saved. A new role's answers are kept.
  onDestroy(() => before && keepForm(before, null));

  async function save(andDeal: boolean): Promise<void> {
    tried = true;
    if (badName || fault || letters > MAX_TEXT_LENGTH) {
      await tick();
      return document.querySelector<HTMLElement>('[aria-invalid="true"], [data-fault]')?.focus();
    }
    const { id: gameId } = rules;
    saving = true;
    const saved = await kept.save(own, before);
    if (!saved) return void (saving = false);
    keepForm(before, null);
    if (andDeal) {
      switchGame(gameId);
      // The role may have taken over the cards of a deleted one of its name.
      countRole(saved.id, deckOfDraft(draft)[saved.id] || 1, [saved]);
      keepDraft();
    }
    const isDealt = draft.customRoles.some(({ id }) => id === saved.id);
    await goto(resolve(isDealt ? '/setup/' : '/roles/'), { replaceState: true });
  }
</script>

<div class="editor">
  <div class="panel stack">
    <div>
      <label>
        {t('own.name')}
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          maxlength={NAME_FIELD_LENGTH}
          aria-invalid={showsBadName}
          aria-describedby="name-note"
          bind:value={form.name}
        />
      </label>
      <p id="name-note" class={showsBadName ? 'warning' : 'hint'}>
        {#if badName && showsBadName}{t(badName, { max: MAX_NAME_LENGTH })}
        {:else if before && own.name !== before.name}{t('own.renamed')}{/if}
      </p>
    </div>
    <Emblems bind:value={form.emblem} />
    {#each game.asked(form.answers) as trait (trait)}
      {const option = $derived(game.traits[trait])}
      {#if option}
        <OptionField
          {option}
          zero={t('own.noLimit')}
          value={form.answers[trait]}
          onchange={(now) => (form.answers = { ...form.answers, [trait]: now })}
        />
      {/if}
    {/each}
    <div>
      <label>
        {t('own.text')}
        <textarea
          class="field"
          dir="auto"
          rows="3"
          aria-invalid={letters > MAX_TEXT_LENGTH}
          aria-describedby="text-note"
          bind:value={form.text}></textarea>
      </label>
      <p id="text-note" class={letters > MAX_TEXT_LENGTH ? 'warning' : 'hint'}>
        {t('evening.outOf', { part: letters, whole: MAX_TEXT_LENGTH })}.
        {#if letters > MAX_TEXT_LENGTH}{t('name.long', { max: MAX_TEXT_LENGTH })}{/if}
      </p>
    </div>
  </div>

  <aside>
    <div class="preview">
      {#if card}<RoleCard card={{ role: card }} rule={card.does} />{/if}
    </div>
    <div class="panel stack outcome">
      {#if fault}
        <p class="warning" role="alert" tabindex="-1" data-fault>{faultText(fault)}</p>
      {:else if bare}
        <p class="rule" role="status" aria-label={t('own.rule')}>
          {roleText(bare.book)}
          {#if bare.needsHost}<b>{t('own.needsHost')}</b>{/if}
        </p>
      {/if}
      {#if kept.problem}<p class="warning" role="alert">{t(kept.problem)}</p>{/if}
      {#if !before && !mayAdd}<p class="hint">{t('deck.mostOwn', { max: MOST_OWN_ROLES })}</p>{/if}
      <div class="row" aria-busy={saving}>
        <button class={['button', { main: !mayAdd }]} disabled={saving} onclick={() => save(false)}>
          {t('common.save')}
        </button>
        {#if mayAdd}
          <button class="button main" disabled={saving} onclick={() => save(true)}>
            {t('own.saveAndAdd')}
          </button>
        {/if}
      </div>
    </div>
  </aside>
</div>

<style>
  .editor,
  aside {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
  }
  aside {
    display: contents;
  }
  label {
    display: grid;
    gap: 0.25rem;
  }

  .preview {
    --card: 27rem;
    display: flex;
    justify-content: center;
  }
  .outcome {
    gap: 0.5rem;
    padding: 0.6rem 0.75rem;
  }
  .rule {
    font-size: 0.85rem;
    line-height: 1.3;
  }
  .rule b {
    color: var(--gold);
  }
  .row .button {
    flex: 1 1 auto;
  }
  .row .main {
    flex: 3 1 9rem;
    padding-inline: 0.5rem;
    font-size: 1rem;
  }
  /* In one column the card is below the questions, so the rule stays in sight in its place. */
  @media (height >= 40em) {
    .outcome {
      position: sticky;
      bottom: 0.25rem;
    }
  }
  @media (width >= 46em) {
    .editor {
      flex-direction: row;
      align-items: start;
      justify-content: center;
    }
    .editor > .panel {
      flex: 0 1 46rem;
    }
    aside {
      position: sticky;
      top: 0.5rem;
      display: flex;
      flex: 0 0 clamp(19rem, 30vw, 24rem);
    }
    .outcome {
      position: static;
    }
  }
</style>
