<script lang="ts">
  import { onMount } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { draft } from '$lib/setup/draft.svelte';
  import { Practice } from '$lib/voice/practice.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { stayAwake } from '$lib/platform/wakeLock';
  import Lines from '$lib/ui/script/Lines.svelte';
  import NoVoice from '$lib/ui/pages/NoVoice.svelte';
  import Ring from '$lib/ui/seats/Ring.svelte';
  import SeatTile from '$lib/ui/seats/SeatTile.svelte';
  import Sky from '$lib/ui/scenery/Sky.svelte';
  import Skyline from '$lib/ui/scenery/Skyline.svelte';
  import TwoWaySeat from '$lib/ui/seats/TwoWaySeat.svelte';

  const practice = new Practice();
  const night = $derived(practice.stage === 'night');
  const seats = $derived(
    draft.names.map((name, index) => {
      const seat = index + 1;
      return {
        seat,
        name: name.trim() || t('say.seat', { seat }),
        dead: false,
        card: null,
        votes: 0,
        suspect: false,
        looks: 0,
        secondLooks: 0
      };
    })
  );

  let isFromGame = $state(false);
  afterNavigate(({ from }) => (isFromGame = !!from?.route.id?.includes('/play/')));

  onMount(stayAwake);
  onMount(() => () => practice.stop());

  function start(): void {
    practice.stop();
    void practice.start(seats.length);
  }
</script>

<svelte:head><title>{t('practice.title')}</title></svelte:head>

<Sky time={night ? 'night' : 'evening'} />
<main class={{ night }}>
  <Ring count={seats.length} form={night ? 'twoWay' : 'token'}>
    <div class="stack">
      {#if !night}<div class="scenery"><Skyline time="evening" /></div>{/if}
      <h1>{t('practice.title')}</h1>
      {#if practice.stage === 'before'}<p>
          {t('practice.text')}
        </p>{:else if practice.stage === 'silent'}<NoVoice />{:else}<Lines
          lines={practice.lines}
          {seats}
        />{/if}
      <div class="row centred">
        <a class="button" href={resolve(isFromGame ? '/play/' : '/setup/')}>{t('common.back')}</a>
        {#if !night}<button class="button main" onclick={start}>
            {t(practice.stage === 'before' ? 'practice.start' : 'practice.again')}
          </button>{/if}
      </div>
    </div>
    {#snippet tile(seat)}
      {const view = $derived(seats[seat - 1])}
      {#if view && night}<TwoWaySeat
          {view}
          onclick={seat === practice.called ? () => practice.reach() : undefined}
        />{:else if view}<SeatTile {view} />{/if}
    {/snippet}
  </Ring>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  .scenery {
    width: 100%;
    height: min(8rem, 20vw);
  }
  .stack {
    max-width: 36rem;
    margin: auto;
    padding: 1rem;
    align-items: center;
    text-align: center;
  }
</style>
