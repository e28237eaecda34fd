<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import type { Fault } from '$lib/engine/faults';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { faultText, nameInText } from '$lib/messages/text/words';
  import { MAX_PLAN_LENGTH, readPlan, type SheetPlan } from '$lib/setup/planSheet';
  import { openSpreadsheet, type SheetText } from '$lib/transfer/spreadsheet';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Tabs from '$lib/ui/controls/Tabs.svelte';

  interface Props {
    seats: number;
    /** The rounds before this one stay as they are. */
    from: number;
    /** The round after the stage's last. A plan that begins later is moved up to it. */
    end: number;
    onuse(plan: SheetPlan): void;
    onclose(): void;
  }
  /** Reads a seating plan from a spreadsheet, and shows it before it is taken. */
  let { seats, from, end, onuse, onclose }: Props = $props();

  let picker: HTMLInputElement | undefined = $state();
  let sheets: readonly SheetText[] = $state.raw([]);
  let chosen = $state(0);
  let text = $derived(sheets[chosen]?.text.slice(0, MAX_PLAN_LENGTH + 1) ?? '');
  let fileFault: Fault | undefined = $state.raw();

  const read = $derived(fileFault ?? (text.trim() ? readPlan(text, seats, from) : undefined));
  const found = $derived(
    read && 'plan' in read ? { ...read, firstRound: Math.min(read.firstRound, end) } : undefined
  );

  /** The players by their number of games, the largest group first. A misspelt name stands out in the others. */
  function byGames({ names, plan }: SheetPlan): { games: number; players: string[] }[] {
    const seated = plan.flat(2);
    const counts = names.map((_, player) => seated.filter((each) => each === player).length);
    return [...new Set(counts)]
      .map((games) => ({ games, players: names.filter((_, at) => counts[at] === games) }))
      .sort((a, b) => b.players.length - a.players.length);
  }

  async function choose({
    currentTarget: input
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    // Without this, choosing the same file again would fire no change event.
    input.value = '';
    if (!file) return;
    const opened = await openSpreadsheet(file);
    [sheets, fileFault] = 'says' in opened ? [[], opened] : [opened, undefined];
    chosen = Math.max(
      0,
      sheets.findIndex((sheet) => 'plan' in readPlan(sheet.text, seats, from))
    );
  }
</script>

<Dialog title={t('plan.sheet.open')} {onclose}>
  <label class="stack">
    <span class="hint">{t('plan.sheet.hint')}</span>
    <textarea
      class="field"
      rows="4"
      wrap="off"
      spellcheck="false"
      maxlength={MAX_PLAN_LENGTH + 1}
      bind:value={text}
      oninput={() => (fileFault = undefined)}></textarea>
  </label>
  <button class="button" onclick={() => picker?.click()}>
    <Upload size={20} />{t('plan.sheet.file')}
  </button>
  <input type="file" hidden bind:this={picker} onchange={choose} />
  {#if sheets.length > 1}
    <Tabs
      name={t('plan.sheet.which')}
      values={[...sheets.keys()]}
      label={(at) => sheets[at]?.name ?? ''}
      bind:value={chosen}
    />
  {/if}
  {#if found}
    {const [most, ...others] = $derived(byGames(found))}
    <p role="status">
      {t('plan.sheet.found', { players: found.names.length, rounds: found.plan.length })}
      {others.length === 0 ? t('plan.equal', { games: most?.games ?? 0 }) : ''}
      {from > 1 ? t('plan.sheet.kept', { round: found.firstRound }) : ''}
    </p>
    {#if others.length > 0}
      <p class="warning">{t('plan.sheet.unequal', { games: most?.games ?? 0 })}</p>
    {/if}
    {#each others as { games, players } (games)}
      <p>{t('standings.count', { count: games })}: {list(players.map(nameInText))}</p>
    {/each}
    {#each found.plan as tables, round (round)}
      <h3>{t('tournament.round', { round: found.firstRound + round })}</h3>
      <div class="tables">
        {#each tables as players, table (table)}
          <section>
            <p class="eyebrow">{t('tournament.table', { table: table + 1 })}</p>
            <ol>
              {#each players as player (player)}<li><bdi>{found.names[player]}</bdi></li>{/each}
            </ol>
          </section>
        {/each}
      </div>
    {/each}
  {/if}
  <div class="stack actions">
    {#if read && 'says' in read}<p class="warning" role="alert">{faultText(read)}</p>{/if}
    <button class="button main" disabled={!found} onclick={() => found && onuse(found)}>
      {t('plan.sheet.use')}
    </button>
  </div>
</Dialog>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9rem, 100%), 1fr));
    gap: 0.5rem;
  }
  ol {
    padding-left: 1.9rem;
    font-size: 0.95rem;
    line-height: 1.3;
  }
  /* The button stays in reach however long the plan is. */
  .actions {
    position: sticky;
    bottom: -1.25rem;
    margin-block: -0.75rem -1.25rem;
    padding-block: 0.75rem 1.25rem;
    background: var(--panel);
  }
</style>
