import { t } from '$lib/messages/index.svelte';
import type { Key } from '$lib/messages/keys';
import { getBoard } from '$lib/play/board.svelte';
import type { AnswerView } from '$lib/views/step';

/** The main button under a secret. If the reader has a question to answer, the button waits for that. */
export class Decision {
  chosen: number | undefined = $state();
  readonly #board = getBoard();

  constructor(
    readonly view: AnswerView,
    private readonly onward: Key
  ) {}

  get main(): { label: string; run?: () => void } {
    const { chosen: index = -1, view } = this;
    if (!view.question)
      return { label: t(this.onward), run: () => this.#board.send({ type: 'next' }) };
    const answer = view.answers[index];
    if (!answer) return { label: t('pick.answerFirst') };
    return {
      label: t('pick.confirm', { names: t(answer.label) }),
      run: () => this.#board.send({ type: 'tapAnswer', index })
    };
  }
}
