<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Star from '@lucide/svelte/icons/star';
  import Users from '@lucide/svelte/icons/users';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import TownButton from '$lib/ui/TownButton.svelte';
  import FavouritesDialog from './FavouritesDialog.svelte';

  let choosing = $state(false);
</script>

<div>
  <a class="button" href={resolve('/roster/')}>
    <Users size={20} /><span>{t('roster.title')}</span>
  </a>
  <button class="button" onclick={() => (choosing = true)}>
    <Star size={20} /><span>{t('favourites.title')}</span>
  </button>
  <a class="button" href={resolve('/print/')}>
    <Printer size={20} /><span>{t('print.title')}</span>
  </a>
  <TownButton icon />
</div>

{#if choosing}<FavouritesDialog onclose={() => (choosing = false)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  div > :global(.button) {
    padding-inline: 0.7rem;
    border-color: var(--line);
    font-size: 0.9rem;
  }
  @media (width < 40rem) {
    div {
      display: grid;
      flex: 1 1 100%;
      grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    }
  }
</style>
