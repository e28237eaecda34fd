<script lang="ts">
  import TimeBar from './TimeBar.svelte';
  import StartNow from './StartNow.svelte';
  import TimerButton from './TimerButton.svelte';

  /** The seconds that a host counts in silence, after an announcement. */
  let { seconds }: { seconds: number } = $props();
</script>

<div class="count">
  <TimerButton {seconds} />
  <StartNow><p class="display" role="timer">{seconds}</p></StartNow>
  <TimeBar {seconds} />
</div>

<style>
  .count {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    width: 8rem;
    color: var(--gold);
  }
  .count > :global(.button) {
    border-color: var(--edge);
    border-radius: 50%;
  }
  p {
    width: 4rem;
    font-size: 4rem;
    font-variant-numeric: lining-nums;
    line-height: 1;
  }
</style>
