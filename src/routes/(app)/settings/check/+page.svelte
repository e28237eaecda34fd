<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import ClipStatus from '$lib/ui/pages/ClipStatus.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import VoiceChoice from '$lib/ui/controls/VoiceChoice.svelte';
  import Volume from '$lib/ui/controls/Volume.svelte';
  import CheckRow from './CheckRow.svelte';
  import { CHECKS } from './checks';
</script>

<Page title={t('check.title')} back="/settings/" scenery>
  <p>{t('check.text')}</p>
  <CheckRow check={CHECKS.sound}>
    {#snippet remedy()}<Volume />{/snippet}
  </CheckRow>
  <CheckRow check={CHECKS.voice}>
    {#snippet remedy()}
      <VoiceChoice />
      <ClipStatus />
    {/snippet}
  </CheckRow>
  <CheckRow check={CHECKS.microphone} />
  <CheckRow check={CHECKS.awake} />
  <CheckRow check={CHECKS.storage} />
  <CheckRow check={CHECKS.sharing} />
</Page>
