<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Star from '@lucide/svelte/icons/star';

  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import TownButton from '$lib/ui/controls/TownButton.svelte';
  import FavouritesDialog from './FavouritesDialog.svelte';

  /** A favourite keeps the table's names, so the one that is still being typed is seated first. */
  let { seatTyped }: { seatTyped(): unknown } = $props();

  let choosing = $state(false);
</script>

<div>
  <button class="button" onclick={() => (seatTyped(), (choosing = true))}>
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
      gap: 0;
    }
    div > :global(.button) {
      padding: 0;
      border-color: transparent;
      background: none;
    }
    /* Only the icons show, so that the table comes first. */
    div > :global(.button > span) {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
