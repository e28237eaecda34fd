<script lang="ts">
  // Explains a deck's spare cards. With real cards the table chooses them here.
  import type { Role } from '$lib/engine/cards';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { roleName } from '$lib/messages/text/words';
  import { deckOfDraft, draft, realSparesOfDraft } from '$lib/setup/draft.svelte';

  const { dealing, roles } = $derived(rulesOf(draft));
  const spares = $derived(realSparesOfDraft(draft));

  const withSpare = (place: number, role: string): string[] =>
    spares.map((each, index) => (index === place ? role : each));

  const rolesFor = (place: number): Role[] =>
    roles.filter(
      ({ id }) =>
        id === spares[place] || !dealing?.spareFault(deckOfDraft(draft), withSpare(place, id))
    );
</script>

{#if dealing && spares.length > 0}
  <div class="panel stack" data-spares>
    <h3>{t('deck.spares')}</h3>
    {#if draft.deal === 'cards'}
      <p class="hint">{t(dealing.aboutSpares.realCards)}</p>
      <div class="row">
        {#each spares as spare, place (place)}
          <select
            class="field"
            aria-label={t('deck.spare', { number: place + 1 })}
            bind:value={() => spare, (role) => (draft.spare = withSpare(place, role))}
          >
            {#each rolesFor(place) as role (role.id)}
              <option value={role.id}>{roleName(role)}</option>
            {/each}
          </select>
        {/each}
      </div>
    {:else}
      <p class="hint">{t(dealing.aboutSpares.byApp)}</p>
    {/if}
  </div>
{/if}

<style>
  .panel {
    gap: 0.4rem;
  }
  select {
    flex: 1 1 9rem;
    min-width: 0;
  }
</style>
