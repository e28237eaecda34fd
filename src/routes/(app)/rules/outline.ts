import type { Key } from '$lib/messages/keys';
import type { RulesId } from '$lib/rules/game';

export type Section = 'start' | 'roles' | 'day' | 'night' | 'deaths' | 'end' | 'conduct';

/** Each book tells of the day and the night in the order in which its game plays them. */
export const OUTLINES: Record<RulesId, readonly Section[]> = {
  azerbaijani: ['start', 'roles', 'day', 'night', 'deaths', 'end', 'conduct'],
  classic: ['start', 'roles', 'night', 'day', 'deaths', 'end', 'conduct']
};

export const titleOf = (section: Section): Key => `book.section.${section}`;
