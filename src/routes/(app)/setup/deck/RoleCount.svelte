<script lang="ts">
  import { countRole, hasRoomFor } from '$lib/setup/deck';
  import { deckOfDraft, draft } from '$lib/setup/draft.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import type { Role } from '$lib/engine/cards';
  import { isOwn, type OwnRole } from '$lib/engine/capabilities/ownRoles';
  import { roleName } from '$lib/messages/text/words';
  import Stepper from '$lib/ui/controls/Stepper.svelte';

  /** `own` is where to find the role, if it is one of the table's own. */
  let { role, own }: { role: Role; own: readonly OwnRole[] } = $props();

  const cards = $derived(deckOfDraft(draft)[role.id] ?? 0);
</script>

{#if isOwn(role.id) || rulesOf(draft).adjustableRoles.includes(role.id)}
  <div class={{ none: cards === 0 }}>
    <Stepper
      label={roleName(role)}
      value={cards}
      min={0}
      max={hasRoomFor(role.id) ? (role.copies ?? draft.names.length) : 0}
      step={role.copies}
      onchange={(now) => countRole(role.id, now, own)}
    >
      <output>{cards}</output>
    </Stepper>
  </div>
{:else}
  <b>{t('setup.times', { count: cards })}</b>
{/if}

<style>
  div {
    display: flex;
    flex: none;
  }
  div output {
    width: 1.75rem;
  }
  /* A role that is not in the deck shows only its plus, which stays where it is. */
  .none :global(:is(button:first-child, output)) {
    display: none;
  }
  b {
    flex: none;
    min-width: var(--target);
    text-align: center;
  }
</style>
