<script lang="ts">
  import { page } from '$app/state';
</script>

{#await import('./ErrorPage.svelte') then { default: ErrorPage }}<ErrorPage
    notFound={page.status === 404}
  />{/await}
