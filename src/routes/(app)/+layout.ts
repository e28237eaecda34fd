import { chosenLanguage } from '$lib/storage/settings.svelte';
import { loadMessages } from '$lib/messages/index.svelte';
import '$lib/ui/scenery/table.css';

// Every page but the first is drawn from what the device holds, so only its shell is prerendered.
export const ssr = false;

export const load = (): Promise<void> => loadMessages(chosenLanguage());
