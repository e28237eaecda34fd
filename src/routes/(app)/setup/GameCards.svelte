<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { roleIn, type RuleSet } from '$lib/engine/ruleSet';
  import { findRules, rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { draft, gamesOnOffer } from '$lib/setup/draft.svelte';
  import { chooseGame, playersShort } from '$lib/setup/gameChoice';
  import Portrait from '$lib/ui/cards/portrait/Portrait.svelte';
  import { daylight } from '$lib/ui/scenery/timeOfDay';
  import { campClass } from '$lib/messages/text/words';

  /** A wrong number of players becomes a warning only after the user has `tried` to deal. */
  let { tried }: { tried: boolean } = $props();

  const id = $props.id();

  const wanted = $derived(findRules(draft.wanted));
  const isRefused = $derived(tried && playersShort(rulesOf(draft), draft.names.length) !== 0);

  /** Says what a game is, or why this table can't play it. */
  function about(rules: RuleSet): string {
    const { minPlayers: min, maxPlayers: max } = rules;
    const short = playersShort(rules, draft.names.length);
    if (short === 0) return t(rules.blurb);
    const size = min === max ? t('setup.forExactly', { max }) : t('setup.forRange', { min, max });
    return `${size} ${t(short > 0 ? 'setup.tooFew' : 'setup.over', { count: Math.abs(short) })}`;
  }

  /** Tapping a game that does not fit leaves another selected, so the radios are set by hand. */
  function choose(rules: string): void {
    chooseGame(rules);
    for (const radio of document.querySelectorAll<HTMLInputElement>(`[name="${id}"]`))
      radio.checked = radio.value === draft.rules;
  }
</script>

<div class="games" role="radiogroup" aria-labelledby={id}>
  <h2 {id}>{t('setup.rules')}</h2>
  {#each gamesOnOffer() as rules (rules.id)}
    {const role = $derived(roleIn(rules, rules.posterRole))}
    {const short = $derived(playersShort(rules, draft.names.length))}
    {const checked = $derived(draft.rules === rules.id)}
    <label
      class={[
        role && campClass(role.side),
        checked && daylight(),
        { checked, unfit: short !== 0, wanted: rules === wanted }
      ]}
      data-game={rules.id}
    >
      <input
        type="radio"
        name={id}
        value={rules.id}
        {checked}
        aria-label={t(rules.shortName)}
        aria-describedby="{id}-{rules.id}"
        data-fault={checked && short !== 0 ? '' : undefined}
        onclick={() => choose(rules.id)}
      />
      <span class="picture">
        {#if role}<Portrait of={role.figure} />{/if}
        {#if checked}<span class="tick"><Check size={14} strokeWidth={3.5} /></span>{/if}
      </span>
      <span class="words">
        <span class="display">{t(rules.shortName)}</span>
        <span class={['about', checked && isRefused ? 'warning' : 'hint']} id="{id}-{rules.id}">
          {about(rules)}
          {#if rules === wanted}<b>{t('setup.wanted')}</b>{/if}
        </span>
      </span>
    </label>
  {/each}
  <!-- Small cards have no room for their lines, so one line stands under them all. -->
  <p class={isRefused ? 'warning' : 'hint'} aria-hidden="true">
    {#if wanted}<b>{t(wanted.shortName)}:</b>{/if}
    {about(wanted ?? rulesOf(draft))}
  </p>
</div>

<style>
  .games {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.4rem;
  }
  h2,
  p {
    width: 100%;
  }
  p {
    display: none;
    min-height: 2.4em;
  }
  label {
    position: relative;
    display: flex;
    flex: 1 1 max(15rem, 40%);
    min-height: 4.6rem;
    padding: 0.25rem;
    border: 2px solid var(--line);
    border-radius: 0.9rem;
    background: var(--panel);
  }
  .checked {
    border-color: #e3b866;
    background: var(--raised);
  }
  .wanted {
    border: 2px dashed var(--gold);
  }
  input {
    position: absolute;
    inset: -2px;
    z-index: 1;
    width: calc(100% + 4px);
    height: calc(100% + 4px);
    border-radius: inherit;
    outline-offset: -3px;
    appearance: none;
    cursor: pointer;
  }
  .picture {
    position: relative;
    flex: 0 0 4rem;
  }
  .picture > :global(.portrait) {
    position: absolute;
    border-radius: 0.6rem;
  }
  .unfit .picture > :global(.portrait) {
    filter: grayscale(0.6);
    opacity: 0.5;
  }
  .tick {
    position: absolute;
    right: -0.3rem;
    bottom: -0.1rem;
    display: flex;
    padding: 0.15rem;
    border: 2px solid var(--cloth);
    border-radius: 50%;
    background: var(--main);
    color: var(--on-main);
  }
  .words {
    display: grid;
    align-content: center;
    padding: 0 0.25rem 0.1rem 0.65rem;
  }
  .display {
    font-size: 1.4rem;
  }
  .unfit:not(.checked) .display {
    color: var(--muted);
  }
  .hint,
  .warning {
    font-size: 0.85rem;
    line-height: 1.2;
  }
  b {
    color: var(--gold);
  }
  /* On a phone, and in any low window, the games are one row of small cards. */
  @media (width < 40rem), (height < 46rem) {
    .games {
      column-gap: 0.25rem;
    }
    label {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 0.15rem;
      align-items: center;
      justify-content: center;
      min-height: var(--target);
      padding: 0.2rem 0.1rem;
    }
    .picture {
      flex: none;
      width: 2.5rem;
      height: 2.5rem;
    }
    .tick {
      right: -0.9rem;
    }
    .words {
      padding: 0;
    }
    .display {
      font-size: clamp(0.85rem, 3.9vw, 1rem);
    }
    .about {
      display: none;
    }
    p {
      display: block;
    }
  }
  /* With no room for the pictures, the tick stands at a corner of the card. */
  @media (height < 38rem), (width < 40rem) and (height < 46rem) {
    .picture {
      position: static;
      height: 0;
    }
    .picture > :global(.portrait) {
      display: none;
    }
    .tick {
      inset: -0.4rem -0.3rem auto auto;
    }
  }
</style>
