import type { Step } from '$lib/engine/step';
import { t } from '$lib/messages/index.svelte';
import type { Key } from '$lib/messages/keys';
import type { Board } from './board.svelte';

type Answers = NonNullable<(Step & { prompt: 'show' })['answers']>;

/** The way on from a secret that is shown. Where its reader must decide something, it waits for their answer. */
export class Decision {
  chosen: number | undefined = $state();
  readonly question: Key | undefined;
  readonly answers: Answers;

  constructor(
    private readonly board: Board,
    private readonly onward: Key
  ) {
    const { question, answers = [] } = board.step.prompt === 'show' ? board.step : {};
    this.question = question;
    this.answers = answers;
  }

  get main(): { label: string; run?: () => void } {
    if (!this.question) return { label: t(this.onward), run: () => this.board.next() };
    const answer = this.answers[this.chosen ?? -1];
    if (!answer) return { label: t('pick.answerFirst') };
    return {
      label: t('pick.confirm', { names: t(answer.label) }),
      run: () => this.board.answer({ type: 'play.move', move: answer.move })
    };
  }
}
