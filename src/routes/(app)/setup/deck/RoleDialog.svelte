<script lang="ts">
  import { untrack } from 'svelte';
  import { draft } from '$lib/setup/draft.svelte';
  import type { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Role } from '$lib/engine/cards';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import RoleNumber from '$lib/ui/cards/RoleNumber.svelte';
  import { campClass, roleName } from '$lib/messages/text/words';
  import RoleAbout from './RoleAbout.svelte';
  import RoleCount from './RoleCount.svelte';

  let { role, kept, onclose }: { role: Role; kept: KeptRoles; onclose: () => void } = $props();

  // The own roles as they were on opening, so that one removed by a wrong tap can be put back.
  const own = untrack(() => draft.customRoles);
</script>

<Dialog title={roleName(role)} {onclose}>
  <div class="row side {campClass(role.side)}">
    <Emblem of={role.emblem} size="3.5rem" />
    <div>
      <p class="eyebrow">{t(role.side.name)}</p>
      {#if role.alias}<p class="hint">{t('deck.alias', { names: t(role.alias) })}</p>{/if}
    </div>
    <RoleNumber {role} />
  </div>
  <RoleAbout {role} own={own.find(({ id }) => id === role.id)} {kept} onkept={onclose} />
  <div class="row spread">{t('deck.inDeck')}<RoleCount {role} {own} /></div>
</Dialog>

<style>
  .side,
  .eyebrow {
    color: var(--side);
  }
  .side div {
    flex: 1;
  }
</style>
