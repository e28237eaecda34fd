import { picture } from '../../../../engine/art/emblem';
import type { Definition } from '../role';

export const angel: Definition = {
  side: 'village',
  emblem: picture('angel-wings'),
  neverSpare: true,
  opensWithVote: true,
  // The opening vote is held in round 0, before night 1.
  winsAlone: ({ deaths }, holder) =>
    deaths.some(
      ({ seat, cause, round }) =>
        seat === holder &&
        ((cause === 'vote' && round === 0) || (cause === 'wolves' && round === 1))
    )
};
