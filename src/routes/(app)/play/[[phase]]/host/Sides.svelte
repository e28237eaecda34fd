<script lang="ts">
  import { Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import Token from '$lib/ui/seats/Token.svelte';

  const secrets = new Secrets();
  const sides = $derived(secrets.sides ?? []);
</script>

<ul class={{ many: sides.length > 3 }} aria-label={t('bar.sides')}>
  {#each sides as { side, alive } (side.id)}
    <li title={t(side.name)}>
      <Token {side} emblem={side.emblem} dead={alive === 0} />
      <span class="unseen">{t(side.name)}:</span>
      <b>{alive}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    --token: 1.6em;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-self: center;
    padding: 0;
    line-height: 1;
    list-style: none;
  }
  li {
    display: flex;
    gap: 0.15em;
    align-items: center;
  }
  @media (width < 66rem) {
    ul {
      gap: 0 0.35em;
      align-self: start;
      font-size: 0.8rem;
    }
  }
  @media (width < 46rem) {
    .many {
      font-size: 0.65rem;
    }
  }
</style>
