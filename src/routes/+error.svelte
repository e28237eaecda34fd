<script lang="ts">
  import { page } from '$app/state';
</script>

{#await import('./Mishap.svelte') then { default: Mishap }}<Mishap
    notFound={page.status === 404}
  />{/await}
