<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Card } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';
  import type { Text } from '$lib/messages/keys';
  import CardFace from './CardFace.svelte';
  import { cardScale, roleText } from './cardText';
  import { roleName } from '../../messages/text/words';
  import Emblem from './Emblem.svelte';
  import RoleNumber from './RoleNumber.svelte';

  interface Props {
    card: Card;
    /** A card that shows its rule is private to its holder. */
    rule?: Text;
    roomy?: boolean;
    children?: Snippet;
  }
  let { card, rule, roomy, children }: Props = $props();
  const { role, badge } = $derived(card);
  const text = $derived(rule ? roleText(rule) : '');
  // Whoever holds a badge plays as that role now.
  const advice = $derived(rule ? t((badge?.role ?? role).advice ?? []) : '');
</script>

<CardFace
  emblem={role.emblem}
  figure={role.figure}
  {roomy}
  side={rule ? undefined : role.side}
  scale={cardScale(roleName(role), text + advice)}
>
  <p class="display" data-role={role.id}>{roleName(role)}</p>
  {#if role.number}<p class="corner"><RoleNumber {role} /></p>{/if}
  {#if role.id !== role.side.id}<p class="eyebrow small side">{t(role.side.name)}</p>{/if}
  {#if badge}<p class="small badge">
      <Emblem of={badge.role.emblem} size="1.5em" />{t(badge.held)}
    </p>{/if}
  {#if rule}<p class="small">{text}</p>{/if}
  {#if advice}<p class="small advice"><b>{t('book.advice')}</b> {advice}</p>{/if}
  {@render children?.()}
</CardFace>

<style>
  .side {
    color: var(--side, var(--gold));
  }
  .advice b {
    color: var(--gold);
  }
  .corner {
    position: absolute;
    top: 0.5em;
    left: 0.5em;
    border-radius: 50%;
    background: var(--panel);
    color: var(--side, var(--gold));
  }
  .badge {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.4em;
    align-items: center;
    justify-content: center;
    color: var(--gold);
  }
</style>
