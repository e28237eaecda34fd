import { t } from '$lib/messages/index.svelte';
import { asking } from '$lib/platform/question.svelte';
import type { Board } from '../board.svelte';

/** Tonight's victim can't be sanctioned. Someone may be looking, so only the secrets say why. */
export async function refuseQuietly(board: Board): Promise<void> {
  const question = { title: t('judge.refused'), text: t('judge.refusedText'), yes: t('bar.show') };
  if (await asking.ask(question)) board.send({ type: 'showSecrets' });
}
