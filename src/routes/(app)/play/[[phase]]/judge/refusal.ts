import type { Seat } from '$lib/engine/game';
import { t } from '$lib/messages/index.svelte';
import { asking } from '$lib/platform/question.svelte';
import { nameAt } from '$lib/messages/text/words';
import type { Board } from '$lib/play/board.svelte';

/** Tonight's victim can't be sanctioned. Someone may be looking, so the reason is shown only on request. */
export async function refuseQuietly(board: Board, seat: Seat): Promise<void> {
  const title = t('judge.refused');
  if (!(await asking.ask({ title, text: t('judge.refusedText'), yes: t('host.showReason') })))
    return;
  const text = t('judge.wasShot', { name: nameAt(board.table.seats, seat) });
  await asking.ask({ title, text, yes: t('common.done') });
}
