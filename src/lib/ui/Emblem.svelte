<script lang="ts">
  import paths from 'virtual:emblems';
  import type { Caller, Title } from '$lib/rules/game';

  let {
    of,
    size = '1.25em'
  }: { of: Caller | Title | 'grave' | 'moon' | 'unknown' | 'laurels'; size?: string } = $props();
</script>

<svg viewBox="0 0 512 512" style:width={size} style:height={size} aria-hidden="true">
  <path fill="currentColor" d={paths[of]} />
</svg>
