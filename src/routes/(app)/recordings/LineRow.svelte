<script lang="ts">
  import Mic from '@lucide/svelte/icons/mic';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { OWN_PREFIX } from '$lib/engine/capabilities/ownRoles';
  import { t } from '$lib/messages/index.svelte';
  import type { LineToRecord } from '$lib/voice/pieces';
  import type { Studio } from './studio';

  let { phrase, studio }: { phrase: LineToRecord; studio: Studio } = $props();
  const { recorder, soundTest } = $derived(studio);
  const { key, text: line } = $derived(phrase);
  const own = $derived(recorder.recorded.includes(key));
</script>

<li>
  <p>
    <bdi>{phrase.earlier ? t('record.earlier', { line }) : line}</bdi>
    <!-- A role of one of the games may have the same name. -->
    {#if key.startsWith(`role.${OWN_PREFIX}`)}
      <span class="row hint">{t('record.ownRole')}</span>
    {/if}
    {#if own && recorder.inaudible.has(key)}
      <span class="row warning">{t('record.inaudible')}</span>
    {:else if own}<span class="row eyebrow">{t('record.own')}</span>{/if}
    {#if recorder.former.has(key) && recorder.recording !== key}
      <span class="row hint" role="status">
        {t(own ? 'record.replaced' : 'record.deleted')}
        <button
          class="button"
          aria-label={t('record.undo', { line })}
          onclick={() => recorder.undo(key)}
        >
          {t('record.restore')}
        </button>
      </span>
    {/if}
  </p>
  {#if recorder.recording === key}
    <button class="button icon" aria-label={t('record.discard')} onclick={() => recorder.discard()}>
      <X />
    </button>
  {:else if own}
    <button
      class="button icon"
      aria-label={t('record.delete', { line })}
      onclick={() => recorder.delete(key)}
    >
      <Trash />
    </button>
  {/if}
  <button
    class="button icon"
    aria-label={t('record.hear', { line })}
    disabled={recorder.recording !== null || (phrase.earlier && !own)}
    onclick={() => soundTest.hear(phrase)}
  >
    <Play />
  </button>
  <button
    class="button icon"
    aria-pressed={recorder.recording === key}
    disabled={phrase.earlier}
    aria-label={recorder.recording === key ? t('record.stop') : t('record.start', { line })}
    onclick={() => (recorder.recording === key ? recorder.stop() : studio.record(key))}
  >
    {#if recorder.recording === key}<Square fill="var(--killers)" />{:else}<Mic />{/if}
  </button>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-block: 0.15rem;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  p {
    flex: 1;
  }
</style>
