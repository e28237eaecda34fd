<script lang="ts">
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { isNamed, tidyName } from '$lib/record/names';
  import { NAME_FIELD } from '$lib/ui/controls/nameField';
  import { draft, MAX_SEATS } from '$lib/setup/draft.svelte';
  import { isTaken } from '$lib/setup/seating';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';

  interface Props {
    index: number;
    /** Every player's name, as it is shown. */
    players: readonly string[];
    problem?: string;
    onmove(to: number): void;
    onswap(other: number): void;
    oninsert(at: number): void;
    onremove(): void;
    onclose(): void;
  }
  let { index, players, problem, onmove, onswap, oninsert, onremove, onclose }: Props = $props();

  const id = $props.id();
  let how: 'move' | 'swap' = $state('move');
  /** The field is focused only if it needs typing, as a tablet's keyboard would cover the buttons. */
  const toType = untrack(() => !!problem || !isTaken(draft.names[index] ?? ''));

  const typed = $derived(draft.names[index] ?? '');
  const meant = $derived(players[index] ?? '');
  const respelt = $derived(isNamed(typed) && meant !== tidyName(typed));
</script>

<Dialog title={t('common.seat', { seat: index + 1 })} {onclose}>
  <form onsubmit={(event) => (event.preventDefault(), problem || onclose())}>
    <!-- svelte-ignore a11y_autofocus (the dialog was opened to type a name) -->
    <input
      {...NAME_FIELD}
      enterkeyhint="done"
      autofocus={toType}
      placeholder={meant}
      aria-label={t('common.seat', { seat: index + 1 })}
      aria-invalid={!!problem}
      aria-describedby={problem || respelt ? id : undefined}
      bind:value={draft.names[index]}
      onfocus={({ currentTarget }) => isTaken(typed) || currentTarget.select()}
    />
    <button class="button main">{t('common.done')}</button>
    {#if problem}<p class="warning" {id}>{problem}</p>
    {:else if respelt}<p class="hint" {id}>{t('setup.playsAs', { name: meant })}</p>{/if}
  </form>
  <div class="actions">
    {#each ['before', 'after'] as const as where, offset (where)}
      <button
        class="button"
        disabled={players.length >= MAX_SEATS}
        onclick={() => oninsert(index + offset)}
      >
        <UserPlus size={20} />{t(`setup.insert.${where}`)}
      </button>
    {/each}
    <button class="button warning" onclick={onremove}>
      <UserMinus size={20} />{t('setup.remove')}
    </button>
  </div>
  {#if players.length > 1}
    <Segments
      legend={t('setup.reseat')}
      values={['move', 'swap'] as const}
      label={(way) => t(`setup.reseat.${way}`)}
      bind:value={how}
    />
    <div class="places" role="group" aria-label={t(`setup.reseat.${how}`)}>
      {#each players as player, other (other)}
        <button
          class="button"
          data-place={other + 1}
          disabled={other === index}
          onclick={() => (how === 'move' ? onmove : onswap)(other)}
        >
          <b>{other + 1}</b> <bdi>{player}</bdi>
        </button>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  input {
    flex: 1 1 9rem;
    width: 0;
    font-size: 1.2rem;
  }
  form p {
    flex-basis: 100%;
  }
  .actions,
  .places {
    display: grid;
    gap: 0.3rem;
  }
  .actions {
    grid-template-columns: repeat(auto-fit, minmax(min(6.25rem, 100%), 1fr));
  }
  .actions .button {
    flex-direction: column;
    gap: 0.15rem;
    padding-inline: 0.3rem;
    font-size: 0.9rem;
  }
  .actions .warning {
    color: var(--warning);
  }
  .places {
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
  }
  .places .button {
    gap: 0.35rem;
    justify-content: start;
    padding-inline: 0.5rem;
    font-size: 0.9rem;
  }
  b {
    flex: none;
  }
  :enabled b {
    color: var(--gold);
  }
  bdi {
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
