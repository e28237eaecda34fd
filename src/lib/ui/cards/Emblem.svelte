<script lang="ts">
  import paths from 'virtual:emblems';
  import type { Emblem } from '$lib/engine/art/emblem';

  let { of, size = '1.25em' }: { of: Emblem; size?: string } = $props();
</script>

<svg viewBox="0 0 512 512" style:width={size} style:height={size} aria-hidden="true">
  <path fill="currentColor" d={paths[of]} />
</svg>
