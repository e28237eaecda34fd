<script lang="ts">
  import { resolve } from '$app/paths';
  import { canPassRound } from '$lib/engine/capabilities/passedRound';
  import { roleIn } from '$lib/engine/ruleSet';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { rolesNeedingClosedEyes } from '$lib/setup/deck';
  import { deckOfDraft, draft, optionsOfDraft } from '$lib/setup/draft.svelte';
  import ClipStatus from '$lib/ui/pages/ClipStatus.svelte';
  import PaceChoice from '$lib/ui/controls/PaceChoice.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import { dealableDeck, openingCalendar } from '$lib/views/book';

  /** Beyond this many players, the middle of a table is out of arm's reach. */
  const WITHIN_REACH = 10;
  /** Beyond this many roles that wake, calling them takes longer than passing the device round. */
  const FEW_CALLS = 4;

  const rules = $derived(rulesOf(draft));
  const deck = $derived(dealableDeck(rules, deckOfDraft(draft), draft.names.length));
  const calls = $derived(openingCalendar(rules, optionsOfDraft(draft), deck, 3).length);
  const idle = $derived(
    (rules.passedRound?.idleRoles ?? []).flatMap((id) => (deck[id] && roleIn(rules, id)) || [])
  );
  const unfit = $derived(rolesNeedingClosedEyes(draft));
  const mayPass = $derived(canPassRound(rules, deck));
</script>

{#if rules.passedRound}
  <Segments
    legend={t('setup.night')}
    values={['middle', 'round'] as const}
    label={(way) => t(`setup.night.${way}`)}
    bind:value={draft.night}
  />
{/if}
{#if unfit.length > 0}
  <p class="warning" role="alert" tabindex="-1" data-fault>
    {t('setup.night.unfit', { roles: list(unfit.map(({ name }) => t(name))) })}
  </p>
  <button class="button" onclick={() => (draft.night = 'middle')}>{t('setup.night.close')}</button>
{:else if mayPass && draft.night === 'round'}
  <p class="hint">{t('setup.night.roundText')}</p>
  {#each idle as role (role.id)}<p class="warning">
      {t('setup.night.idle', { role: t(role.name) })}
    </p>{/each}
{:else}
  <p class="hint">{t('setup.night.middleText')}</p>
  <PaceChoice brief />
  <ClipStatus />
  {#if draft.names.length > WITHIN_REACH}
    <p class="warning">{t('setup.far')} {mayPass ? t('setup.night.tryRound') : ''}</p>
  {:else if mayPass && calls > FEW_CALLS}
    <p class="warning">{t('setup.night.manyCalls')} {t('setup.night.tryRound')}</p>
  {/if}
  <a class="button" href={resolve('/practice/')}>{t('setup.practice')}</a>
{/if}
<a class="button" href={resolve('/recordings/tonight/?from=setup')}>{t('tonight.title')}</a>
