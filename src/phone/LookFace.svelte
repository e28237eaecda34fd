<script lang="ts">
  // What the table's device would show this player in private.
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import { cardName, nameInText } from '$lib/messages/text/words';
  import { charactersOf, seatNumberIn } from '$lib/record/names';
  import CardFace from '$lib/ui/cards/CardFace.svelte';
  import RoleCard from '$lib/ui/cards/RoleCard.svelte';
  import type { KeptLook } from './phone.svelte';

  let { kept }: { kept: KeptLook } = $props();
  const { look, facts } = $derived(kept);

  /** About this many letters of names fit. A held card can't be scrolled. */
  const ROOM = 150;
  const mostLetters = $derived(Math.ceil(ROOM / look.told.flatMap(({ seats }) => seats).length));

  /** A name may have been shortened, so its seat's number always goes with it. */
  function nameAt(seat: Seat): string {
    const name = facts.names[seat - 1] ?? '';
    if (seatNumberIn(name) === seat) return name;
    const letters = charactersOf(name);
    const shown =
      letters.length > mostLetters ? `${letters.slice(0, mostLetters).join('')}…` : name;
    return `${seat} ${nameInText(shown)}`.replaceAll(' ', '\u00a0');
  }
</script>

{#snippet told()}
  {#each look.told as { says, seats, card }, index (index)}
    {const names = $derived(seats.map(nameAt).join(', '))}
    <span data-secret={phraseOf(says)}>
      {#if says !== 'secret.card' || look.kind === 'news'}{t(says)}{/if}
      <b>{names}</b>{#if card}{names && ':'} {cardName(card)}{/if}
    </span>
  {/each}
  {#if look.hasMore}<span>{t('phone.hasMore')}</span>{/if}
{/snippet}

<div>
  {#if look.kind === 'card'}
    <RoleCard card={look.card} rule={look.rule} roomy>
      {#if look.told.length > 0}
        <p class="small" data-knows>{@render told()}</p>
      {:else if look.ifNothing}
        <p class="small" data-knows>{t(look.ifNothing)}</p>
      {/if}
      {#if look.tasks.length > 0}
        <p class="small" data-first-night>
          <span><b>{t('firstNight.title')}</b></span>
          {t(look.tasks)}
        </p>
      {/if}
    </RoleCard>
  {:else}
    <!-- All news has one picture, so that none can be told from the next chair. -->
    <CardFace emblem={EMBLEMS.moon}>
      <p class="small">
        {#if look.told.length > 0}
          {@render told()}
        {:else}
          <span data-secret="secret.nothing">{t('secret.nothing')}</span>
        {/if}
      </p>
    </CardFace>
  {/if}
</div>

<style>
  div {
    --card: min(100dvh - 7rem, 38rem);
    --card-width: min(100vw - 1rem, 28rem);
  }
  @media (orientation: landscape) {
    div {
      --card: min(100dvh - 1rem, 38rem);
      --card-width: min(100vw - 1rem, 48rem);
    }
  }
  div :global(.emblem) {
    font-size: 0.5em;
  }
  span {
    display: block;
  }
  b {
    color: var(--gold);
  }
</style>
