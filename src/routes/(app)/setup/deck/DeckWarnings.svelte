<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { rolesNeedingHost, rulesAsDealt, sharedNames } from '$lib/setup/deck';
  import { deckOfDraft, draft, optionsOfDraft, ownRolesOfDraft } from '$lib/setup/draft.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { tableFault } from '$lib/engine/legal';
  import { roleIn } from '$lib/engine/ruleSet';
  import { faultText, roleName } from '$lib/messages/text/words';

  const rules = $derived(rulesAsDealt(draft));
  const players = $derived(draft.names.length);
  const deck = $derived(deckOfDraft(draft));
  // A table of the wrong size is explained beside the names.
  const fault = $derived(tableFault(rules, players) ? null : rules.deckFault(deck, players));
  const needingHost = $derived(rolesNeedingHost(draft));
  const doubts = $derived([
    ...(rules.idleRoles?.(deck, optionsOfDraft(draft)) ?? []).flatMap(({ role: id, says }) => {
      const role = roleIn(rules, id);
      return role ? t('deck.idle', { role: roleName(role), why: t(says) }) : [];
    }),
    ...(ownRolesOfDraft(draft).some(({ id, number }) => roleIn(rules, id)?.number !== number)
      ? [t('deck.sharedNumber')]
      : [])
  ]);
</script>

{#if fault}<p class="warning" role="alert" tabindex="-1" data-fault>{faultText(fault)}</p>{/if}
{#each sharedNames(draft) as name (name)}
  <p class="warning" role="alert" tabindex="-1" data-fault>{t('deck.sharedName', { name })}</p>
{/each}
{#if needingHost.length > 0}
  <p class="warning" role="alert" tabindex="-1" data-fault>
    {t('deck.needsHost', { roles: list(needingHost.map(roleName)) })}
  </p>
  <button class="button" onclick={() => (draft.moderator = 'host')}>{t('deck.useHost')}</button>
{/if}
<div role="status" class={{ unseen: doubts.length === 0 }}>
  {#each doubts as doubt, index (index)}<p data-idle><TriangleAlert size={16} />{doubt}</p>{/each}
</div>

<style>
  [data-idle] {
    display: flex;
    gap: 0.4rem;
    color: var(--gold);
    font-size: 0.9rem;
  }
  [data-idle] :global(svg) {
    margin-top: 0.15rem;
  }
</style>
