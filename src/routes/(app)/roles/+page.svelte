<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { onMount } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { resolve } from '$app/paths';
  import { countRole } from '$lib/setup/deck';
  import { deckOfDraft, draft, keepDraft } from '$lib/setup/draft.svelte';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { cardsFor, EDITED_GAME } from '$lib/setup/ownRoles';
  import { t } from '$lib/messages/index.svelte';
  import type { OwnRole } from '$lib/engine/capabilities/ownRoles';
  import { roleText } from '$lib/ui/cards/cardText';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import RoleNumber from '$lib/ui/cards/RoleNumber.svelte';
  import { campClass, roleName } from '$lib/messages/text/words';

  const kept = new KeptRoles();
  /** Deleted roles stay listed until the page is left, so that they can be restored with their cards in the deck. */
  const deleted = new SvelteMap<string, { own: OwnRole; cards: number }>();

  const listed = $derived(
    [
      ...kept.all.filter(({ id }) => !deleted.has(id)),
      ...[...deleted.values()].map(({ own }) => own)
    ]
      .sort(
        (one, other) => Number(one.number) - Number(other.number) || one.id.localeCompare(other.id)
      )
      .flatMap((own) =>
        EDITED_GAME ? cardsFor(EDITED_GAME, [own]).map((role) => ({ own, role })) : []
      )
  );

  onMount(() => void kept.load());
  $effect(keepDraft);

  async function remove(own: OwnRole): Promise<void> {
    const cards = deckOfDraft(draft)[own.id] ?? 0;
    if (!(await kept.remove(own))) return;
    deleted.set(own.id, { own, cards });
    if (cards > 0) countRole(own.id, 0);
  }

  async function restore(own: OwnRole): Promise<void> {
    const cards = deleted.get(own.id)?.cards ?? 0;
    const saved = await kept.save(own);
    if (!saved) return;
    deleted.delete(own.id);
    if (cards > 0) countRole(own.id, cards, [saved]);
  }
</script>

<Page title={t('own.title')} back="/setup/" scenery>
  {#snippet tools()}
    {#if EDITED_GAME}<a class="button main" href={resolve('/roles/edit/')}>{t('own.new')}</a>{/if}
  {/snippet}
  {#if kept.problem}<p class="panel warning" role="alert">{t(kept.problem)}</p>{/if}
  {#each listed as { own, role } (own.id)}
    {const name = $derived(roleName(role))}
    <section class="panel {campClass(role.side)}" aria-label="{role.number}. {name}">
      <header>
        <Emblem of={role.emblem} size="2.25rem" />
        <h2>{name}</h2>
        <RoleNumber {role} />
      </header>
      {#if deleted.has(own.id)}
        <p class="hint" role="status">{t('history.deleted')}</p>
        <button
          class="button"
          aria-label={t('own.restoreNamed', { name })}
          onclick={() => restore(own)}
        >
          {t('record.restore')}
        </button>
      {:else}
        <p>{roleText(role.does)}</p>
        <div class="row">
          <a
            class="button icon"
            aria-label={t('own.editNamed', { name })}
            href={resolve(`/roles/edit/?role=${own.id}`)}
          >
            <Pencil />
          </a>
          <button
            class="button icon"
            aria-label={t('own.deleteNamed', { name })}
            onclick={() => remove(own)}
          >
            <Trash />
          </button>
        </div>
      {/if}
    </section>
  {:else}
    {#if kept.loaded}<p class="panel">{t('own.none')}</p>{/if}
  {/each}
  <div class="panel stack" aria-busy={!kept.loaded && !kept.problem}>
    <p class="hint">{t('own.about')} {t('own.called')}</p>
    {#if kept.all.length > 0}
      <a class="button" href={resolve('/recordings/?roles')}>{t('own.record')}</a>
    {/if}
  </div>
</Page>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    justify-content: end;
  }
  header {
    display: flex;
    flex-basis: 100%;
    gap: 0.6rem;
    align-items: center;
    color: var(--side);
  }
  h2 {
    flex: 1;
  }
  section p {
    flex: 1 1 18rem;
  }
</style>
