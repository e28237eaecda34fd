<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { t } from '$lib/messages/index.svelte';
  import { storedRoles } from '$lib/setup/keptRoles.svelte';
  import { goBack } from '$lib/setup/wayBack.svelte';

  const restore = async (): Promise<void> => goBack(await storedRoles.load().catch(() => []));
</script>

<button class="button" onclick={restore}><Undo size={18} />{t('deck.restore')}</button>

<style>
  button {
    flex: 1 1 auto;
    color: var(--gold);
  }
</style>
