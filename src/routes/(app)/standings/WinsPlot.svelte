<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import Bars from '$lib/ui/pages/Bars.svelte';
  import type { RulesStanding } from '$lib/club/people/standings';

  let { standing }: { standing: RulesStanding } = $props();
  const { rules, games, endings } = $derived(standing);
</script>

<section class="panel stack" aria-label={t(rules.name)}>
  <div class="row spread">
    <h2>{t(rules.name)}</h2>
    <p class="hint">{t('standings.count', { count: games })}</p>
  </div>
  <Bars bars={endings.map(({ ending, wins }) => ({ ending, share: wins / games, count: wins }))} />
</section>
