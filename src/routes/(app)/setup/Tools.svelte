<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Star from '@lucide/svelte/icons/star';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import TownButton from '$lib/ui/controls/TownButton.svelte';
  import FavouritesDialog from './FavouritesDialog.svelte';

  let choosing = $state(false);
</script>

<div class="row">
  <button class="button" onclick={() => (choosing = true)}>
    <Star size={20} />{t('favourites.title')}
  </button>
  <a class="button" href={resolve('/print/')}><Printer size={20} />{t('print.title')}</a>
  <TownButton icon />
</div>

{#if choosing}<FavouritesDialog onclose={() => (choosing = false)} />{/if}

<style>
  div > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 0.7rem;
    border-color: var(--line);
    font-size: 0.9rem;
  }
</style>
