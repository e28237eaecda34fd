<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Option, Options } from '$lib/rules/game';
  import type { RuleSet } from '$lib/rules/ruleSet';
  import Emblem from '$lib/ui/Emblem.svelte';
  import NightCalendar from '$lib/ui/NightCalendar.svelte';
  import { OUTLINES, titleOf } from './outline';
  import Prose from './Prose.svelte';

  let { rules, options, inPlay }: { rules: RuleSet; options: Options; inPlay: boolean } = $props();
</script>

<nav class="row" aria-label={t('book.contents')}>
  {#each OUTLINES[rules.id] as section (section)}
    <a class="button" href="#{section}" data-sveltekit-replacestate>{t(titleOf(section))}</a>
  {/each}
  <a class="button" href="#house" data-sveltekit-replacestate>{t('setup.houseRules')}</a>
</nav>
<p class="hint">
  {t('book.size', { min: rules.minPlayers, max: rules.maxPlayers })}
  {t('book.dagger')}
</p>

{#each OUTLINES[rules.id] as section (section)}
  <section class="panel stack" id={section}>
    <h2>{t(titleOf(section))}</h2>
    {#if section === 'roles'}
      {#each rules.roles as role (role)}
        {const side = $derived(rules.sideOf(role))}
        <div class="entry side-{side}">
          <h3 class="row">
            <Emblem of={role} size="2rem" />{t(`role.${role}`)}
            {#if role !== side}<span class="eyebrow">{t(`side.${side}`)}</span>{/if}
          </h3>
          <Prose text={t(`book.role.${role}`)} />
        </div>
      {/each}
    {:else}
      <Prose text={t(`book.${rules.id}.${section}`)} />
    {/if}
    {#if section === 'night'}
      <NightCalendar rules={rules.id} {options} deck={rules.deckFor(rules.maxPlayers)} />
      <p class="hint">{t('book.calendarNote')}</p>
    {/if}
  </section>
{/each}

<section class="panel stack" id="house">
  <h2>{t('setup.houseRules')}</h2>
  <p class="hint">{t(inPlay ? 'book.inPlay' : 'book.inDraft')}</p>
  {#each Object.keys(rules.options) as Option[] as option (option)}
    <div class="entry">
      <h3 class="row spread">
        {t(`option.${option}`)}
        <span class={['state', { on: options[option] }]}>
          {t(options[option] ? 'book.on' : 'book.off')}
        </span>
      </h3>
      <Prose text={t(`book.option.${option}`)} />
    </div>
  {/each}
</section>
<p class="panel hint">{t('book.origin')}</p>

<style>
  nav {
    gap: 0.25rem;
  }
  nav .button {
    flex: 1 1 auto;
    padding-inline: 0.6rem;
    border-color: var(--line);
    font-size: 0.9rem;
  }
  h2 {
    color: var(--gold);
  }
  .entry {
    display: grid;
    gap: 0.25rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  h3 {
    color: var(--side, inherit);
    font-size: 1.1rem;
  }
  .eyebrow {
    margin-left: auto;
    color: inherit;
  }
  .state {
    padding: 0.1rem 0.75rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    font-size: 0.9rem;
  }
  .on {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--on-main);
  }
</style>
