/** Something to ask before an action that is hard to take back. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  /** A second action, shown in place of Cancel. Choosing it answers no. */
  readonly otherwise?: { readonly label: string; run(): void };
}

/** The one question on screen. The app's layout shows it. */
class Asking {
  open: { question: Question; answer(yes: boolean): void } | null = $state.raw(null);

  ask(question: Question): Promise<boolean> {
    this.open?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.open = null;
        resolve(yes);
      };
      this.open = { question, answer };
    });
  }
}

export const asking = new Asking();
