<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { t } from '$lib/messages/index.svelte';
  import { roleName } from '$lib/messages/text/words';
  import { rulesAsDealt } from '$lib/setup/deck';
  import { deckOfDraft, draft } from '$lib/setup/draft.svelte';

  let { onclick }: { onclick: () => void } = $props();

  const id = $props.id();
  const cards = $derived.by(() => {
    const deck = deckOfDraft(draft);
    return rulesAsDealt(draft).roles.flatMap((role) => {
      const count = deck[role.id] ?? 0;
      if (count < 1) return [];
      return count === 1 ? roleName(role) : `${roleName(role)}\u00a0${t('setup.times', { count })}`;
    });
  });
</script>

<button
  class="button"
  aria-haspopup="dialog"
  aria-label={t('setup.options')}
  aria-describedby={id}
  {onclick}
>
  <SlidersHorizontal size={20} />
  <span>
    {t('setup.options')}
    <span class="hint" {id}>{cards.join(', ')}</span>
  </span>
</button>

<style>
  button {
    justify-content: start;
    padding-inline: 0.75rem;
    text-align: start;
  }
  .hint {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.8rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @media (width < 40rem), (height < 38rem) {
    button {
      font-size: 0.9rem;
    }
    .hint {
      display: none;
    }
  }
</style>
