<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Text } from '$lib/messages/keys';
  import type { Role } from '$lib/engine/cards';
  import { cardScale, roleText } from '$lib/ui/cards/cardText';
  import { roleName } from '$lib/messages/text/words';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import Portrait from '$lib/ui/cards/portrait/Portrait.svelte';
  import RoleNumber from '$lib/ui/cards/RoleNumber.svelte';

  let { cards, ruleOf }: { cards: readonly Role[]; ruleOf: (role: Role) => Text } = $props();

  // A card's size in millimetres. Three by three cards, with their cut marks, fit both A4 and Letter.
  const [WIDTH, HEIGHT] = [60, 82];
  const MARK = { gap: 1, length: 5 };

  const rows = $derived(Math.ceil(cards.length / 3));
  const marks = $derived.by(() => {
    const { gap, length } = MARK;
    const upright = [0, 1, 2, 3].map(
      (cut) => `M${cut * WIDTH} ${-gap}v${-length}M${cut * WIDTH} ${rows * HEIGHT + gap}v${length}`
    );
    const level = Array.from(
      { length: rows + 1 },
      (_, cut) => `M${-gap} ${cut * HEIGHT}h${-length}M${3 * WIDTH + gap} ${cut * HEIGHT}h${length}`
    );
    return [...upright, ...level].join('');
  });
</script>

<div class="cards" style:--width={WIDTH} style:--height={HEIGHT}>
  <svg class="marks" viewBox="0 0 {3 * WIDTH} {3 * HEIGHT}" aria-hidden="true">
    <path d={marks} stroke="#000" stroke-width="0.2" />
  </svg>
  {#each cards as role, index (index)}
    {const [name, text] = $derived([roleName(role), roleText(ruleOf(role))])}
    {const advice = $derived(t(role.advice ?? []))}
    <div class="card" data-role={role.id} style={cardScale(name, text + advice)}>
      <span class="picture"><span><Portrait of={role.figure} /></span></span>
      <span class="seal"><Emblem of={role.emblem} size="2.2em" /></span>
      <p class="display">{name}</p>
      {#if role.number}<p class="corner"><RoleNumber {role} /></p>{/if}
      {#if role.id !== role.side.id}<p class="side">{t(role.side.name)}</p>{/if}
      <p class="does">{text}</p>
      {#if advice}<p class="does"><b>{t('book.advice')}</b> {advice}</p>{/if}
    </div>
  {/each}
</div>

<style>
  .cards {
    position: relative;
    display: grid;
    grid-template:
      repeat(3, calc(var(--height) * var(--mm)))
      / repeat(3, calc(var(--width) * var(--mm)));
    font-size: calc(3 * var(--mm));
  }
  .marks {
    position: absolute;
    inset: 0;
    overflow: visible;
  }
  /* The frame stands inside the cut, so a wandering knife marks no card. */
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    margin: 1em;
    padding: 0.6em 0.7em;
    border: 0.3em double;
    border-radius: 1em;
    line-height: 1.25;
    text-align: center;
  }
  /* Any printer can print this picture, and it shows through the paper equally for every side. */
  .picture {
    --portrait-light: #fff;
    --portrait-side: #b4b4b4;
    --portrait-ground: none;
    position: relative;
    flex: 1 0 2.5em;
    align-self: stretch;
    border-bottom: 0.15em solid;
  }
  .picture span {
    position: absolute;
    inset: 0;
  }
  .seal {
    position: absolute;
    top: 0.6em;
    right: 0.6em;
  }
  .corner {
    position: absolute;
    top: 0.4em;
    left: 0.4em;
    font-size: 1.4em;
  }
  .does {
    font-size: calc(1em * var(--words));
  }
  .display {
    font-size: calc(2.4em * var(--name));
    line-height: 1;
  }
  .side {
    font-size: 0.85em;
    font-weight: 600;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
</style>
