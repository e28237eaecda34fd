<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { changeSettings } from '$lib/storage/settings.svelte';
  import { isRoomDim } from '../scenery/timeOfDay';
  import Switch from './Switch.svelte';
</script>

<Switch
  label={t('settings.dimRoom')}
  checked={isRoomDim()}
  onchange={(dimRoom) => changeSettings({ dimRoom })}
/>
