<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { FailedShot } from '$lib/engine/ruleSet';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { getBoard } from '$lib/play/board.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { cardName, nameAt, nameInText } from '$lib/messages/text/words';

  const board = getBoard();
  const secrets = new Secrets();
  const isNews = $derived(board.step.kind === 'news');
  const shots = $derived(isNews || board.is('allRoles') ? secrets.failedShots : null);

  function doers({ by }: FailedShot): string {
    const named = by.map((seat) => {
      const card = secrets.seats[seat - 1]?.card;
      const name = nameAt(board.table.seats, seat);
      return card ? t('story.player', { name, role: cardName(card) }) : name;
    });
    return by.length > 0 ? t('host.foiledBy', { names: list(named) }) : '';
  }
</script>

{#if shots && (shots.length > 0 || isNews)}
  <div class="why" {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
    <p class="eyebrow"><EyeOff size="1.2em" />{t('stage.hostOnly')}</p>
    {#each shots as shot, index (index)}
      <p class="shot">
        <Emblem of={shot.striker.emblem} />
        <b>
          {nameInText(t(shot.striker.name))}{shot.target
            ? ` → ${nameAt(board.table.seats, shot.target)}`
            : ''}.
        </b>
        {t(shot.says)}
        {doers(shot)}
      </p>
    {:else}
      <p>{t('host.noneFailed')}</p>
    {/each}
    {#if !board.is('allRoles')}
      <button class="button quiet" onclick={() => board.send({ type: 'hideSecrets' })}>
        {t('look.hide')}
      </button>
    {/if}
  </div>
{:else if isNews}
  <!-- The button is there every morning, so that its presence does not reveal that a shot failed. -->
  <button class="button quiet why" onclick={() => board.send({ type: 'showStepSecret' })}>
    <EyeOff size="1.2em" />{t('host.explain')}
  </button>
{/if}

<style>
  .why.why {
    padding: 0.4rem 0.9rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.95rem;
  }
  button.why,
  .eyebrow {
    color: var(--neutral);
  }
  .shot {
    padding: 0.15rem 0 0 1.6em;
    text-align: start;
  }
  .shot > :global(svg) {
    margin: 0 0.1em 0 -1.6em;
  }
  p :global(svg) {
    vertical-align: -0.25em;
  }
  .eyebrow :global(svg) {
    margin-right: 0.35rem;
  }
</style>
