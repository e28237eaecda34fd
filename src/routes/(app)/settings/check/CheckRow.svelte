<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onDestroy, type Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { runCheck, type Check, type Finding } from './checks';

  interface Props {
    check: Check;
    /** Controls that may fix a failure. */
    remedy?: Snippet;
  }
  let { check, remedy }: Props = $props();

  const ICONS = { works: CircleCheck, doubt: TriangleAlert, fails: CircleX };
  const id = $props.id();
  let finding: Finding | undefined = $state.raw();
  let running = $state(false);
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  async function run(): Promise<void> {
    if (running) return;
    [running, finding] = [true, undefined];
    finding = await runCheck(check, leaving.signal);
    running = false;
  }
</script>

<section class="panel" aria-labelledby={id}>
  <div class="row spread">
    <h2 {id}>{t(check.name)}</h2>
    <button class="button" aria-describedby={id} aria-disabled={running} onclick={run}>
      {t(finding ? 'home.retry' : 'check.try')}
    </button>
  </div>
  <div role="status">
    {#if running}
      <p>{t(check.during ?? 'check.running')}</p>
    {:else if finding?.is === 'ask'}
      <div class="row">
        <p class="question">{t(finding.says)}</p>
        <button class="button" onclick={() => (finding = { is: 'works' })}>{t('check.yes')}</button>
        <button class="button" onclick={() => (finding = { is: 'fails', says: check.advice })}>
          {t('check.no')}
        </button>
      </div>
    {:else if finding}
      {const Icon = $derived(ICONS[finding.is as keyof typeof ICONS])}
      <p class="row {finding.is}"><Icon size={20} /><b>{t(`check.${finding.is}`)}</b></p>
      {#if 'says' in finding}<p>{t(finding.says)}</p>{/if}
    {/if}
  </div>
  {#if remedy && finding?.is === 'fails'}<div class="stack">{@render remedy()}</div>{/if}
</section>

<style>
  section {
    padding-block: 0.6rem;
  }
  h2,
  .question {
    flex: 1 1 9rem;
  }
  [role='status'] > *,
  .stack {
    margin-block: 0.4rem;
  }
  [aria-disabled='true'] {
    color: var(--edge);
  }
  .works {
    color: #7fc48a;
  }
  .doubt {
    color: var(--gold);
  }
  .fails {
    color: var(--warning);
  }
</style>
