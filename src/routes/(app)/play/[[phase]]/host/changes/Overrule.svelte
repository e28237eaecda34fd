<script lang="ts">
  import { overrule, type Overrule } from '$lib/engine/capabilities/overruling';
  import type { Seat } from '$lib/engine/game';
  import { roleIn } from '$lib/engine/ruleSet';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { nameAt, roleName } from '$lib/messages/text/words';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { Secrets } from '$lib/play/secrets.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import Fold from './Fold.svelte';

  let { seat, onclose }: { seat: Seat; onclose: () => void } = $props();

  const board = getBoard();
  const secrets = new Secrets();
  const offer = $derived(secrets.overrules(seat));
  const isOut = $derived(board.table.seats[seat - 1]?.dead);

  function describe({ change, role: id }: Overrule): string {
    const role = roleIn(rulesOf(board.table), id);
    if (role) return t('overrule.role', { role: roleName(role) });
    if (change === 'out') return t('overrule.out');
    return t(isOut ? 'overrule.back' : 'overrule.backIfDead');
  }

  function showCard(): void {
    board.send({ type: 'showNewCard', seat });
    onclose();
  }

  async function ask(move: Overrule): Promise<void> {
    // One that waits needs no question, because it is listed here and can be cancelled.
    if (offer?.waits) return board.send({ type: 'moveOrWait', move });
    const name = nameAt(board.table.seats, move.target);
    const [at, yes] = [board.key, describe(move)];
    onclose();
    if (!(await asking.ask({ title: name, text: t(`overrule.${move.change}.text`), yes }))) return;
    board.send({ type: 'move', move, at });
    if (move.change !== 'role') return;
    const show = { title: name, text: t('overrule.showCard.text'), yes: t('overrule.showCard') };
    const otherwise = { label: t('overrule.notNow'), run: () => {} };
    if (await asking.ask({ ...show, otherwise }))
      board.send({ type: 'showNewCard', seat: move.target });
  }
</script>

{#if offer}
  <Fold title={t('overrule.title')}>
    <p class="hint">{t(offer.waits ? 'overrule.waits' : 'overrule.hint')}</p>
    {#each offer.changes as change (change)}
      {const move = $derived(overrule(seat, change))}
      <button class="button" onclick={() => ask(move)}>{describe(move)}</button>
    {/each}
    {#if offer.roles.length > 0}
      <p class="eyebrow" id="new-role">{t('overrule.roles')}</p>
      <div class="roles" role="group" aria-labelledby="new-role">
        {#each offer.roles as role (role.id)}
          <button class="button" onclick={() => ask(overrule(seat, 'role', role.id))}>
            <Emblem of={role.emblem} /><bdi>{roleName(role)}</bdi>
          </button>
        {/each}
      </div>
    {/if}
    {#each offer.waiting as move, index (index)}
      <p class="waiting" {@attach (row) => row.scrollIntoView({ block: 'nearest' })}>
        <span role="status">{t('overrule.waiting', { what: describe(move) })}</span>
        <button class="button" onclick={() => board.send({ type: 'cancelWaitingMove', move })}>
          {t('common.cancel')}
        </button>
      </p>
    {/each}
    {#if offer.hasNewCard}
      <button class="button" onclick={showCard}>{t('overrule.showCard')}</button>
    {/if}
  </Fold>
{/if}

<style>
  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.35rem;
  }
  .roles .button {
    justify-content: start;
    padding-inline: 0.6rem;
    font-size: 0.9rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .waiting {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
    padding-left: 0.6rem;
    border-left: 3px solid var(--gold);
    overflow-wrap: anywhere;
  }
</style>
