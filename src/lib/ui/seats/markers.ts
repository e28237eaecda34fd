import { EMBLEMS, picture, type Emblem } from '../../engine/art/emblem';
import type { Title } from '../../engine/cards';
import { t } from '../../messages/index.svelte';
import type { SeatSecrets } from '../../views/hosting/host';
import type { SeatView } from '../../views/table';

/** Marks the seat of a player who has left. */
export const DOOR = picture('exit-door');

/** Something that has happened to a seat. With no `look` it is only read out, as the token shows it. */
export interface Marker {
  readonly look?:
    | 'votes'
    | 'named'
    | 'ticked'
    | 'laurels'
    | 'office'
    | 'tonight'
    | 'title'
    | 'caution'
    | 'peeked'
    | 'phone';
  readonly emblem?: Emblem;
  readonly figure?: string | number;
  readonly says?: string;
}

export function markersOn(
  {
    dead,
    hasLeft,
    titles,
    suspect,
    votes,
    named,
    looks,
    fouls,
    warnings,
    secondLooks,
    hasPhone
  }: SeatView,
  { secrets, winner, picked }: { secrets?: SeatSecrets; winner?: boolean; picked?: boolean }
): Marker[] {
  const cautions = fouls ?? warnings;
  const badges = (look: Marker['look'], titles: readonly Title[] = []): Marker[] =>
    titles.map(({ name, emblem }) => ({ look, emblem, says: t(name) }));
  const markers: (Marker | false | undefined)[] = [
    dead && { says: t('seat.dead') },
    hasLeft && !dead && { look: 'title', emblem: DOOR, says: t('leaver.marker') },
    suspect && { says: t('seat.suspect') },
    votes > 0 && { look: 'votes', figure: votes, says: t('seat.votes', { count: votes }) },
    !!named && { look: 'named', figure: `→${named}`, says: t('seat.named', { seat: named }) },
    looks > 0
      ? { look: 'ticked', says: t('seat.looks', { count: looks }) }
      : picked && { look: 'ticked' },
    hasPhone && { look: 'phone', says: t('phones.marker') },
    winner && { look: 'laurels', emblem: EMBLEMS.laurels, says: t('seat.winner') },
    ...badges('office', titles),
    ...badges('tonight', secrets?.markers),
    ...badges('title', secrets?.titles),
    !!cautions && {
      look: 'caution',
      figure: `!${cautions}`,
      says: fouls ? t('seat.fouls', { fouls }) : `${t('seat.warnings')}: ${warnings}`
    },
    secondLooks > 0 && {
      look: 'peeked',
      figure: secondLooks,
      says: t('seat.secondLooks', { count: secondLooks })
    }
  ];
  return markers.filter((marker) => !!marker);
}
