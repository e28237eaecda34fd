<script lang="ts">
  import Mic from '@lucide/svelte/icons/mic';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { Audition } from '$lib/voice/audition.svelte';
  import { Studio } from '$lib/voice/studio.svelte';
  import { rolePhrase, takesIn, type Take } from '$lib/voice/takes';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { cardsFor, EDITED_GAME } from '$lib/setup/ownRoles';
  import { messages, t } from '$lib/messages/index.svelte';
  import NoVoice from '$lib/ui/pages/NoVoice.svelte';
  import Page from '$lib/ui/pages/Page.svelte';

  const studio = new Studio();
  const audition = new Audition();
  const kept = new KeptRoles();
  const lines: Take[] = $derived([
    ...(EDITED_GAME ? cardsFor(EDITED_GAME, kept.all) : []).map(rolePhrase),
    ...takesIn(messages(), (key) => studio.recorded.includes(key) || studio.former.has(key))
  ]);
  // A deleted role's recording stays, in case the role is brought back.
  const recorded = $derived(lines.filter(({ key }) => studio.recorded.includes(key)).length);

  onMount(() => {
    void studio.list();
    void kept.load();
    return leave;
  });

  /** Leaving discards a recording in progress, so that one cut short never replaces a good one. */
  function leave(): void {
    audition.stop();
    void studio.discard();
  }

  function record(key: string): void {
    audition.stop();
    void studio.record(key);
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden && leave()} />

<Page title={t('record.title')} back="/settings/">
  <p>{t('record.text')}</p>
  <p>{t('record.gaps')}</p>
  <p class="hint">{t('record.count', { recorded, total: lines.length })}</p>
  {#if studio.problem || audition.silent}
    <div class="panel stack problem">
      {#if studio.problem}<p class="warning" role="alert">{t(studio.problem)}</p>{/if}
      {#if audition.silent}<NoVoice />{/if}
    </div>
  {/if}
  <ul class="panel">
    {#each lines as phrase (phrase.key)}
      {const { key, text: line } = $derived(phrase)}
      {const own = $derived(studio.recorded.includes(key))}
      <li>
        <p>
          <bdi>{phrase.earlier ? t('record.earlier', { line }) : line}</bdi>
          {#if own && studio.inaudible.has(key)}
            <span class="row warning">{t('record.inaudible')}</span>
          {:else if own}<span class="eyebrow">{t('record.own')}</span>{/if}
          {#if studio.former.has(key) && studio.recording !== key}
            <span class="row hint" role="status">
              {t(own ? 'record.replaced' : 'record.deleted')}
              <button
                class="button"
                aria-label={t('record.undo', { line })}
                onclick={() => studio.undo(key)}
              >
                {t('record.restore')}
              </button>
            </span>
          {/if}
        </p>
        {#if studio.recording === key}
          <button
            class="button icon"
            aria-label={t('record.discard')}
            onclick={() => studio.discard()}
          >
            <X />
          </button>
        {:else if own}
          <button
            class="button icon"
            aria-label={t('record.delete', { line })}
            onclick={() => studio.delete(key)}
          >
            <Trash />
          </button>
        {/if}
        <button
          class="button icon"
          aria-label={t('record.hear', { line })}
          disabled={studio.recording !== null || (phrase.earlier && !own)}
          onclick={() => audition.play(phrase)}
        >
          <Play />
        </button>
        <button
          class="button icon"
          aria-pressed={studio.recording === key}
          disabled={phrase.earlier}
          aria-label={studio.recording === key ? t('record.stop') : t('record.start', { line })}
          onclick={() => (studio.recording === key ? studio.stop() : record(key))}
        >
          {#if studio.recording === key}<Square fill="var(--killers)" />{:else}<Mic />{/if}
        </button>
      </li>
    {/each}
  </ul>
</Page>

<style>
  ul {
    padding-block: 0.25rem;
  }
  li {
    display: flex;
    align-items: center;
    padding-block: 0.15rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li p {
    flex: 1;
  }
  .problem {
    position: sticky;
    top: 0.5rem;
    z-index: 1;
  }
</style>
