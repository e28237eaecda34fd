<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
</script>

<p class="panel warning" role="alert">{t('storage.blocked')}</p>

<style>
  p {
    position: relative;
    z-index: 1;
  }
</style>
