<script lang="ts">
  // The host's table, showing as many secrets as the host has asked for.
  import { Secrets } from '$lib/play/secrets.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Seats from '../frame/Seats.svelte';
  import HostScene from './HostScene.svelte';

  const board = getBoard();
  const secrets = new Secrets();
  const roles = $derived(board.table.phase === 'end' ? undefined : secrets.allRoles?.seats);
  const secret = $derived(secrets.hostInstruction?.secret);
  const toTouch = $derived(secret?.gesture === 'touch' ? secret.seats : null);
</script>

<Seats
  picker={board.picker ?? secrets.picker}
  secrets={roles}
  wordsOn={roles && ((seat) => secrets.wordsOn(seat))}
  awake={toTouch ?? secrets.awake}
>
  <HostScene />
</Seats>
