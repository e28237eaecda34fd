// Chromium has no list or date data for Azerbaijani and Macedonian, so these come from the catalogue.
import { t } from './index.svelte';

export function list(items: readonly string[]): string {
  if (items.length < 2) return items.join('');
  return t('list.and', { rest: items.slice(0, -1).join(', '), last: items.at(-1) ?? '' });
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function date(iso: string): string {
  const when = new Date(iso);
  const month = t('date.months').split(',')[when.getMonth()]?.trim() ?? '';
  return t('date.day', { day: when.getDate(), month, year: when.getFullYear() });
}

export function dateAndTime(iso: string): string {
  const when = new Date(iso);
  return t('date.time', {
    date: date(iso),
    time: `${twoDigits(when.getHours())}:${twoDigits(when.getMinutes())}`
  });
}

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
