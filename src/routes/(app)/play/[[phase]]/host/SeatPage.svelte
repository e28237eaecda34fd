<script lang="ts">
  import { onMount } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import { hostNotes, Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import RoleEntry from '$lib/ui/book/RoleEntry.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';

  /** A seat's note and its role's rule, for a host who has the secrets on. */
  let { seat }: { seat: Seat } = $props();

  const notes = hostNotes();
  const allSecrets = new Secrets();
  const secrets = $derived(allSecrets.seats[seat - 1]);
  const markers = $derived([...(secrets?.titles ?? []), ...(secrets?.markers ?? [])]);
  const roles = $derived([secrets?.card?.role ?? [], secrets?.card?.badge?.role ?? []].flat());

  onMount(() => void notes.load());
</script>

{#if markers.length > 0}
  <p class="row markers">
    {#each markers as { name, emblem }, index (index)}
      <span><Emblem of={emblem} />{t(name)}</span>
    {/each}
  </p>
{/if}
<label>
  <span class="eyebrow">{t('notebook.note')}</span>
  <textarea
    class="field"
    rows="2"
    dir="auto"
    autocomplete="off"
    placeholder={t('notebook.noteHint')}
    disabled={!notes.isRead}
    bind:value={() => notes.on(seat), (text) => notes.write(seat, text)}></textarea>
</label>
{#if notes.trouble}
  <p class="warning" role="alert">{t(`notebook.${notes.trouble}`)}</p>
  <button class="button" onclick={() => (notes.isRead ? notes.save() : notes.load())}>
    {t('home.retry')}
  </button>
{/if}
{#each roles as role, index (index)}<RoleEntry {role} />{/each}

<style>
  .markers {
    gap: 0.3rem;
  }
  .markers span {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding: 0.15rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: 0.4rem;
    font-size: 0.85rem;
  }
  textarea {
    display: block;
    margin-top: 0.2rem;
    font-size: 1rem;
  }
  textarea::placeholder {
    color: var(--muted);
  }
</style>
