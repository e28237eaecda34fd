<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const SHAPES = ['active', 'decision', 'announcement', 'passing', 'final'] as const;
</script>

<Dialog title={t('chart.key')} {onclose}>
  <ul class="stack">
    {#each SHAPES as shape (shape)}
      <li>
        <svg class="diagram" viewBox="-2 -2 60 36" aria-hidden="true">
          <g class={['state', shape, { announcement: shape === 'active' }]}>
            <rect width="56" height="32" rx={shape === 'passing' ? 16 : 8} />
            {#if shape === 'final'}<rect
                class="rim"
                x="3.5"
                y="3.5"
                width="49"
                height="25"
                rx="5"
              />{/if}
            {#if shape === 'decision'}<path class="mark" d="M45 6l5 5l-5 5l-5 -5z" />{/if}
          </g>
        </svg>
        {t(`chart.key.${shape}`)}
      </li>
    {/each}
    <li>
      <svg class="diagram" viewBox="0 0 60 36" aria-hidden="true">
        <text class="name guard" x="14" y="23">[ … ]</text>
      </svg>
      {t('chart.key.guard')}
    </li>
    <li>
      <svg class="diagram" viewBox="0 0 60 36" aria-hidden="true">
        {#each [1, 2] as night (night)}
          <g class={['date', { wakes: night === 2 }]} transform="translate({night * 28 - 12} 18)">
            <circle r="11" /><text y="4.5">{night}</text>
          </g>
        {/each}
      </svg>
      {t('chart.key.night')}
    </li>
  </ul>
</Dialog>

<style>
  ul {
    padding: 0;
  }
  li {
    display: flex;
    gap: 1rem;
    align-items: center;
    font-size: 0.95rem;
  }
  svg {
    width: 60px;
  }
</style>
