<script lang="ts">
  import { deckOfDraft, draft } from '$lib/setup/draft.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/ruleSets';

  import { tableFault } from '$lib/engine/legal';
  import Emblem from '$lib/ui/Emblem.svelte';
  import Stepper from '$lib/ui/Stepper.svelte';
  import { campClass, faultText } from '$lib/ui/words';

  let { countMissing = $bindable() }: { countMissing: boolean } = $props();

  /** Roles that are ticked, but whose count has been emptied. */
  let emptied: string[] = $state([]);

  const rules = $derived(rulesOf(draft));
  const players = $derived(draft.names.length);
  const deck = $derived(deckOfDraft(draft));
  const missing = $derived(
    emptied.filter((role) => rules.adjustableRoles.includes(role) && !deck[role])
  );
  const deckFault = $derived(rules.deckFault(deck, players));
  const fault = $derived(tableFault(rules, players) || missing.length > 0 ? null : deckFault);
  const fixed = $derived(
    rules.roles.filter(({ id }) => deck[id] && !rules.adjustableRoles.includes(id))
  );
  const adjustable = $derived(rules.roles.filter(({ id }) => rules.adjustableRoles.includes(id)));

  $effect(() => {
    countMissing = missing.length > 0;
  });

  function count(role: string, cards: number, ticked = true): void {
    emptied = [
      ...emptied.filter((each) => each !== role),
      ...(ticked && cards === 0 ? [role] : [])
    ];
    draft.deck = { ...deck, [role]: cards };
  }

  const typed = (text: string): number => (/^\s*\d{1,2}\s*$/.test(text) ? Number(text) : 0);
</script>

<section class="panel" aria-label={t('setup.deck')}>
  {#each adjustable as { id: role, name, emblem, side }, index (role)}
    {const cards = $derived(deck[role] ?? 0)}
    {const empty = $derived(missing.includes(role))}
    {const label = $derived(t('setup.count', { role: t(name) }))}
    <div class="adjustable row spread {campClass(side)}">
      <label>
        <!-- The first role is the one that no game can do without. -->
        <input
          type="checkbox"
          checked={cards > 0 || empty}
          disabled={index === 0}
          onchange={({ currentTarget: { checked } }) => count(role, Number(checked), checked)}
        />
        <Emblem of={emblem} size="1.6rem" />{t(name)}
      </label>
      {#if cards > 0 || empty}
        <Stepper {label} value={cards} min={1} max={players} onchange={(now) => count(role, now)}>
          <input
            class="field"
            inputmode="numeric"
            aria-label={label}
            aria-invalid={empty}
            aria-describedby={empty ? `empty-${role}` : undefined}
            value={cards || ''}
            oninput={(event) => count(role, typed(event.currentTarget.value))}
          />
        </Stepper>
      {/if}
    </div>
    {#if empty}<p class="warning" id="empty-{role}" role="alert">
        {index === 0 && deckFault ? faultText(deckFault) : t('setup.emptyCount')}
      </p>{/if}
  {/each}

  <ul class={{ few: rules.adjustableRoles.length > 0 }}>
    {#each fixed as { id: role, name, emblem, side } (role)}
      <li class={campClass(side)}>
        <Emblem of={emblem} size="1.75rem" />
        <span>
          {t(name)}
          {#if deck[role] !== 1}<b>{t('setup.times', { count: deck[role] ?? 0 })}</b>{/if}
        </span>
      </li>
    {/each}
  </ul>

  {#if fault}<p class="warning" role="alert" tabindex="-1" data-fault>{faultText(fault)}</p>{/if}
  {#if draft.deck && rules.adjustableRoles.length > 0}
    <button class="button quiet reset" onclick={() => (draft.deck = null)}>
      {t('setup.usualDeck')}
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.6rem 0.75rem;
  }
  section :global(svg) {
    color: var(--side);
  }
  section :global(button svg) {
    color: var(--text);
  }
  label {
    display: flex;
    flex: 1 1 8rem;
    gap: 0.6rem;
    align-items: center;
    min-height: var(--target);
  }
  [type='checkbox'] {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    accent-color: var(--gold);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.25rem, 1fr));
    gap: 0.35rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    align-items: center;
    padding: 0.45rem 0.2rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--ink);
    font-size: 0.85rem;
    text-align: center;
  }
  .few {
    display: block;
  }
  .few li {
    flex-direction: row;
    gap: 0.5rem;
    padding: 0.35rem 0 0 2.05rem;
    border: 0;
    background: none;
    font-size: 1rem;
  }
  b,
  .reset {
    color: var(--gold);
  }
</style>
