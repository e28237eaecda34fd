<script lang="ts">
  import { Secrets } from '$lib/play/secrets.svelte';
  import Log from '../notebook/Log.svelte';

  const secrets = new Secrets();
</script>

{#if secrets.hostLog}<Log log={secrets.hostLog} hasSecrets />{/if}
