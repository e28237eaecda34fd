<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { onMount } from 'svelte';
  import { ownRolesOfGame } from '$lib/setup/draft.svelte';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { isLike } from '$lib/setup/ownRoles';
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { roleIn } from '$lib/engine/ruleSet';
  import type { GameRecord } from '$lib/record/record';
  import { roleText } from '$lib/ui/cards/cardText';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { campClass, roleName } from '$lib/messages/text/words';

  let { record }: { record: GameRecord } = $props();

  const kept = new KeptRoles();
  onMount(() => void kept.load());
</script>

<section class="panel stack" aria-busy={!kept.loaded && !kept.problem}>
  <h2>{t('own.ofGame')}</h2>
  {#each ownRolesOfGame(record) as own (own.id)}
    {const role = $derived(roleIn(rulesOf(record), own.id))}
    {const here = $derived(kept.versionOf(own))}
    {#if role}
      <div class="row {campClass(role.side)}">
        <Emblem of={role.emblem} size="2rem" />
        <p><b>{roleName(role)}</b><br />{roleText(role.does)}</p>
        {#if here && here.id !== own.id && !isLike(own)(here)}
          <span class="hint">{t('own.namesake')}</span>
        {:else if here}
          <span class="row hint" role="status"><Check size={18} />{t('own.kept')}</span>
        {:else if kept.loaded}
          <button
            class="button"
            aria-label={t('own.keepNamed', { name: roleName(role) })}
            onclick={() => kept.adopt(own)}
          >
            {t('own.keep')}
          </button>
        {/if}
      </div>
    {/if}
  {/each}
  {#if kept.problem}<p class="warning" role="alert">{t(kept.problem)}</p>{/if}
</section>

<style>
  h2 {
    color: var(--gold);
  }
  div > :global(svg),
  b {
    color: var(--side);
  }
  div p {
    flex: 1 1 16rem;
  }
</style>
