<script lang="ts">
  import { resolve } from '$app/paths';
  import { ruleOnCard } from '$lib/engine/ruleSet';
  import { draft, optionsOfDraft } from '$lib/setup/draft.svelte';
  import type { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import type { Role } from '$lib/engine/cards';
  import type { OwnRole } from '$lib/engine/capabilities/ownRoles';
  import { roleText } from '$lib/ui/cards/cardText';

  interface Props {
    role: Role;
    /** The role's definition, if it is an own role. */
    own: OwnRole | undefined;
    kept: KeptRoles;
    /** Called after the role is saved, which may have given it a new number. */
    onkept?: () => void;
  }
  let { role, own, kept, onkept }: Props = $props();

  async function keep(stranger: OwnRole): Promise<void> {
    const then = onkept;
    if (await kept.adopt($state.snapshot(stranger))) then?.();
  }
</script>

<p>{roleText(ruleOnCard(rulesOf(draft), role, optionsOfDraft(draft)))}</p>
{#if role.id === rulesOf(draft).plainRole}<p class="hint">{t('deck.rest')}</p>{/if}
{#if role.needsHost}<p class="hint">{t('own.needsHost')}</p>{/if}
{#if own && kept.loaded}
  {const here = $derived(kept.versionOf(own))}
  {#if here}
    <a class="button" href={resolve(`/roles/edit/?role=${here.id}`)}>{t('own.edit')}</a>
  {:else}
    <p class="hint">{t('own.stranger')}</p>
    <button class="button" onclick={() => keep(own)}>{t('own.keep')}</button>
  {/if}
{/if}
{#if own && kept.problem}<p class="warning" role="alert">{t(kept.problem)}</p>{/if}
