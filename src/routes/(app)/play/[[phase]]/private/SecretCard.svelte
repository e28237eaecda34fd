<script lang="ts">
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import { phraseOf } from '$lib/messages/keys';
  import { t } from '$lib/messages/index.svelte';
  import type { Secret } from '$lib/engine/cards';
  import CardFace from '$lib/ui/cards/CardFace.svelte';
  import { cardName, namesOf } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';

  interface Props {
    /** `null` for a player who is told nothing, but must look as long. */
    secret: Secret | null;
    /** Repeats the gist upside down, for the far side of the table. */
    twoWay?: boolean;
  }
  let { secret, twoWay = false }: Props = $props();
  const board = getBoard();

  const says = $derived(secret?.says ?? 'secret.nothing');
  const names = $derived(namesOf(board.table.seats, secret?.seats ?? []));
</script>

<CardFace emblem={secret?.emblem ?? EMBLEMS.moon}>
  {#if twoWay && secret}
    <p class="far small" aria-hidden="true">
      {secret.card ? cardName(secret.card) : `${t(says)} ${names}`}
    </p>
  {/if}
  <p class="small" data-secret={phraseOf(says)}>
    {t(says)}
  </p>
  {#if secret}<p
      class={[names.length > 24 || secret.card ? 'names' : 'display', { many: names.length > 100 }]}
    >
      <bdi>{names}</bdi>
    </p>{/if}
  {#if secret?.card}<p class="display" data-role={secret.card.role.id}>
      {cardName(secret.card)}
    </p>{/if}
  {#if secret?.also}<p class="small" data-secret={phraseOf(secret.also.says)}>
      {t(secret.also.says)} <b><bdi>{namesOf(board.table.seats, secret.also.seats)}</bdi></b>
    </p>{/if}
</CardFace>

<style>
  .names.many {
    font-size: 0.75rem;
  }
  .far {
    order: -1;
    font-weight: 600;
    rotate: 180deg;
  }
  .names {
    font-size: max(1em, 0.85rem);
    font-weight: 600;
    line-height: 1.2;
  }
</style>
