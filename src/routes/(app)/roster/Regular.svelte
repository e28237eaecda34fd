<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { seatOfPlayer, seatPlayer, unseatPlayer } from '$lib/setup/seating';
  import { t } from '$lib/messages/index.svelte';
  import type { Person } from '$lib/club/people/people';
  import Switch from '$lib/ui/controls/Switch.svelte';

  let { person, onedit }: { person: Person; onedit: () => void } = $props();
  const { name } = $derived(person);
  const seat = $derived(seatOfPlayer(name));
</script>

<li class={['panel', { seated: seat > 0, long: name.length > 20 }]}>
  <button class="button icon" aria-label={t('roster.edit', { name })} onclick={onedit}>
    <Pencil size={18} />
  </button>
  <div role="group" aria-label={t('roster.playing', { name })} data-repeats>
    <Switch
      label={name}
      checked={seat > 0}
      onchange={(on) => (on ? seatPlayer : unseatPlayer)(name)}
    />
  </div>
  <span class="display">
    {#if seat}<span aria-hidden="true">{seat}</span><span class="unseen">
        {t('common.seat', { seat })}
      </span>{/if}
  </span>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding: 0.15rem 0.25rem 0.15rem 0;
    border-radius: var(--radius);
  }
  .seated {
    border-color: var(--edge);
    background: var(--raised);
  }
  .long {
    font-size: 0.85rem;
  }
  button {
    color: var(--muted);
  }
  div {
    flex: 1;
    min-width: 0;
  }
  .display {
    flex: 0 0 1.75rem;
    color: var(--gold);
    font-size: 1.3rem;
    font-variant-numeric: lining-nums;
    text-align: center;
  }
</style>
