<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { roleIn, type RuleSet } from '$lib/engine/ruleSet';
  import { RULE_SETS } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { draft } from '$lib/setup/draft.svelte';
  import { chooseGame, playersShort } from '$lib/setup/gameChoice';
  import Portrait from '$lib/ui/cards/portrait/Portrait.svelte';
  import { campClass } from '$lib/messages/text/words';

  /** A wrong number of players becomes a warning only after the user has `tried` to deal. */
  let { tried }: { tried: boolean } = $props();

  const id = $props.id();

  function whyNot({ minPlayers: min, maxPlayers: max }: RuleSet, short: number): string {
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

<div class="games" role="radiogroup" aria-label={t('setup.rules')}>
  {#each RULE_SETS as rules (rules.id)}
    {const role = $derived(roleIn(rules, rules.posterRole))}
    {const short = $derived(playersShort(rules, draft.names.length))}
    {const checked = $derived(draft.rules === rules.id)}
    {const wanted = $derived(draft.wanted === rules.id)}
    <label
      class={[role && campClass(role.side), { day: checked, unfit: short !== 0, wanted }]}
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
        <span class={tried && checked && short ? 'warning' : 'hint'} id="{id}-{rules.id}">
          {short === 0 ? t(rules.blurb) : whyNot(rules, short)}
          {#if wanted}<b>{t('setup.wanted')}</b>{/if}
        </span>
      </span>
    </label>
  {/each}
</div>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15.5rem, 100%), 1fr));
    gap: 0.4rem;
  }
  label {
    position: relative;
    display: flex;
    min-height: 4.9rem;
    padding: 0.25rem;
    border: 2px solid var(--line);
    border-radius: 0.9rem;
    background: var(--panel);
  }
  .day {
    border-color: var(--rim);
    background: var(--cloth);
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
    flex: 0 0 min(4.75rem, 18vw);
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
    font-size: 1.55rem;
  }
  .unfit:not(.day) .display {
    color: var(--muted);
  }
  .hint,
  .warning {
    font-size: 0.85rem;
    line-height: 1.25;
  }
  b {
    color: var(--gold);
  }
  @media (width < 62rem) {
    .display {
      font-size: 1.3rem;
    }
    .hint,
    .warning {
      font-size: 0.8rem;
    }
  }
  /* On an upright tablet there is room to show the games as tall cards. */
  @media (width >= 50rem) and (width < 62rem) and (height >= 62rem) {
    label {
      flex-direction: column;
    }
    .picture {
      flex-basis: 6.25rem;
    }
    .tick {
      right: 0.3rem;
      bottom: 0.3rem;
    }
    .words {
      padding: 0.25rem 0.35rem;
      text-align: center;
    }
    .display {
      font-size: 1.55rem;
    }
  }
  /* The cards are small on a phone, and on a tablet on its side, where the deck is under them. */
  @media (width < 40rem), ((width >= 62rem) and (height < 56rem)) {
    .games {
      gap: 0.25rem;
    }
    label {
      min-height: 3.9rem;
      padding: 0.15rem;
    }
    .picture {
      flex-basis: min(3.1rem, 14vw);
    }
    .display {
      font-size: 1.2rem;
      line-height: 1;
    }
    .hint,
    .warning {
      line-height: 1.15;
    }
  }
</style>
