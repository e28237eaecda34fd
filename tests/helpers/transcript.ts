// Runs of phrases that the tablet says in an Azerbaijani game.

export const seen = (role) => [`wake.${role}`, `sleep.${role}`];

/** Only day 1 is told what to tap. */
export const day = (opener) =>
  [
    ...['discussion', 'opener', `seat.${opener}`, 'tip.talk'],
    ...['firstVote', 'fingers', 'voter', `seat.${opener}`, 'tip.nominate'],
    ...['firstVoteDone', 'tip.shortlist']
  ].filter((sound) => opener === 1 || !sound.startsWith('tip.'));

export const dusk = (...called) => [
  'dusk',
  'drum',
  'tonight',
  ...called.map((role) => `role.${role}`)
];
