<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Key } from '$lib/messages/keys';

  /** Tells a player, at the foot of their dealt card, what they do on the first night. */
  let { tasks }: { tasks: readonly Key[] } = $props();
</script>

<p class="small" data-first-night>
  <b>{t('firstNight.title')}</b>
  {t(tasks)}
</p>

<style>
  p {
    width: 100%;
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }
  b {
    display: block;
    color: var(--gold);
  }
</style>
