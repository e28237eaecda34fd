<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Speech from '@lucide/svelte/icons/speech';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { draft, moderatorOfDraft } from '$lib/setup/draft.svelte';
  import '$lib/ui/controls/radio.css';
  import ClipStatus from '$lib/ui/pages/ClipStatus.svelte';
  import { clips } from '$lib/voice/clips.svelte';

  const HOSTS = [
    { host: 'host', Icon: Speech },
    { host: 'tablet', Icon: Smartphone }
  ] as const;

  const id = $props.id();
  const { needsHost } = $derived(rulesOf(draft));
  const chosen = $derived(moderatorOfDraft(draft));
  const way = $derived(chosen === 'host' ? 'host' : draft.night);
</script>

<div class="hosts" role="radiogroup" aria-labelledby={id} aria-describedby="{id}-about">
  <h2 {id}>{t('setup.moderator')}</h2>
  {#each HOSTS as { host, Icon } (host)}
    <label class="button radio">
      <input
        type="radio"
        name={id}
        checked={chosen === host}
        disabled={needsHost && host !== 'host'}
        onchange={() => (draft.moderator = host)}
      />
      <Icon size={22} />{t(`setup.moderator.${host}`)}
    </label>
  {/each}
  <p class="hint" id="{id}-about">{t(needsHost ? 'setup.judged' : `setup.hosting.${way}`)}</p>
  <!-- The voice downloads unseen, unless that fails. -->
  {#if way === 'middle'}<div hidden={clips.status !== 'incomplete'}><ClipStatus /></div>{/if}
</div>

<style>
  .hosts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.25rem 0.4rem;
    align-content: start;
  }
  .hosts > :not(label) {
    grid-column: 1 / -1;
  }
  .hosts label:not(:has(:checked, :disabled)) {
    border-color: var(--edge);
    color: var(--text);
  }
  label {
    padding-inline: 0.4rem;
    font-weight: 600;
  }
  input:disabled {
    cursor: default;
  }
  input:disabled ~ :global(svg) {
    opacity: 0.3;
  }
  label:has(:disabled) {
    border-style: dashed;
    font-weight: 400;
  }
  /* Two lines are kept for this, so that the buttons stay put when it changes. */
  p {
    min-height: 2.4em;
    font-size: 0.85rem;
    line-height: 1.2;
  }
</style>
