<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    onchange: (value: number) => void;
    children: Snippet;
  }
  let { label, value, min, max, step = 1, onchange, children }: Props = $props();
</script>

<div role="group" aria-label={label} data-repeats>
  <button
    class="button icon"
    aria-label={t('common.less', { what: label })}
    disabled={value <= min}
    onclick={() => onchange(Math.max(min, value - step))}
  >
    <Minus />
  </button>
  {@render children()}
  <button
    class="button icon"
    aria-label={t('common.more', { what: label })}
    disabled={value >= max}
    onclick={() => onchange(Math.min(max, value + step))}
  >
    <Plus />
  </button>
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    align-items: center;
    border-radius: var(--radius);
    background: var(--raised);
  }
  div > :global(:not(button)) {
    width: 3.25rem;
    padding-inline: 0;
    font-weight: 600;
    text-align: center;
    text-align-last: center;
    appearance: none;
  }
</style>
