<script lang="ts">
  import { getBoard } from '$lib/play/board.svelte';
  import type { NamingView } from '$lib/views/step';
  import Correction from './Correction.svelte';
  import Nominate from './Nominate.svelte';
  import Shortlist from './Shortlist.svelte';
  import Voters from './Voters.svelte';

  let { view }: { view: NamingView } = $props();

  const board = getBoard();
</script>

{#snippet voters()}
  <Voters
    namings={view.namings}
    voter={board.voter ?? undefined}
    onpick={(seat) => board.send({ type: 'tapVoter', seat })}
  />
{/snippet}

{#if board.voter}
  <Correction voter={board.voter}>{@render voters()}</Correction>
{:else if view.kind === 'nominations'}
  <Nominate>{@render voters()}</Nominate>
{:else}
  <Shortlist {view}>{@render voters()}</Shortlist>
{/if}
