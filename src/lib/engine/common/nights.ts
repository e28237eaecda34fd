/** A role wakes on these nights. */
export type Nights = 'every' | 'odd' | 'even' | 'first';

export const fallsOn = ({ nights }: { readonly nights: Nights }, night: number): boolean =>
  nights === 'every' ||
  (nights === 'first' ? night === 1 : night % 2 === (nights === 'odd' ? 1 : 0));
