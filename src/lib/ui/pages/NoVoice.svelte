<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import ClipStatus from './ClipStatus.svelte';
</script>

<p class="warning" role="alert">{t('sound.silent')}</p>
<ClipStatus />
