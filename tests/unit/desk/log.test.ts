import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { recordOf } from '../../../src/lib/record/liveGame';
import { randomSetup } from '../../../scripts/simulate/random';
import { cutAtFinds, matches } from '../../../src/lib/ui/book/search';
import { hostLog, tableLog } from '../../../src/lib/views/log';
import { storyOf } from '../../../src/lib/views/story';
import { tableView } from '../../../src/lib/views/table';
import { answer, interruption } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { fouls, night, speeches, SPORT } from '../../helpers/sport';
import { gameIn, make, screens, sit, stepIn } from '../liveGames';

const happenings = ({ chapters }) => chapters.flatMap((chapter) => chapter.happenings);

test.each(RULE_SETS)(
  '$id: the logs keep pace with the table, and the host’s ends as the recap',
  (rules) => {
    for (let seed = 0; seed < seeds(3, 60); seed++) {
      const draw = seeded(seed);
      const choose = (live) => {
        const aside = interruption(gameIn(live), draw);
        return aside && make(aside)(live) ? aside : answer(gameIn(live), stepIn(live).awaits, draw);
      };
      const played = [...screens(sit(randomSetup(rules.id, 10, draw)), choose)];
      for (const live of played.filter((each) => stepIn(each).phase === 'day')) {
        const told = happenings(tableLog(live));
        const dead = tableView(live).seats.flatMap((seat) => (seat.dead ? seat.seat : []));
        const left = told.flatMap((each) => (each.kind === 'death' ? each.seat : []));
        const inNews = told.flatMap((each) => each.line?.seats ?? []);
        const heard = told.map(({ line }) => line?.say);
        // A game that is stopped by night has had no morning.
        const news = stepIn(live).name === 'stopped' ? [] : tableView(live).news;
        for (const { say } of news) expect(heard).toContain(say);
        const back = told.flatMap(({ kind, seat, line }) =>
          line?.say.includes('news.revived') ? line.seats : kind === 'back' ? seat : []
        );
        expect([...dead, ...back]).toEqual(expect.arrayContaining(left));
        expect([...left, ...inNews]).toEqual(expect.arrayContaining(dead));
      }
      const last = played.at(-1);
      expect(happenings(hostLog(last))).toEqual(happenings(storyOf(recordOf(last, ''))));
    }
  }
);

test('before dawn the host’s log has the pick but not the death, and the table’s has neither', () => {
  const moves = [
    { type: 'attack', target: 9 },
    { type: 'save', target: 3 },
    { type: 'investigate', target: 1 },
    { type: 'pair', seats: [7, 10] }
  ];
  const live = sit({ rules: 'classic', moves, progress: { step: 'lovers' } });
  expect(happenings(hostLog(live)).map(({ move }) => move)).toEqual(moves);
  expect(tableLog(live).chapters).toEqual([]);
});

test('a foul in the first speech of a day is logged in that day, after the night’s news', () => {
  const live = sit({
    ...SPORT,
    moves: [...speeches(1), ...night(null), ...fouls(3)],
    progress: { step: 'speech.2' }
  });
  for (const { chapters } of [hostLog(live), tableLog(live)]) {
    expect(chapters.map(({ phase, round }) => `${phase} ${round}`)).toEqual([
      'day 1',
      'night 1',
      'day 2'
    ]);
    expect(chapters[2].happenings).toMatchObject([{ move: { type: 'foul', by: 3 } }]);
  }
});

test('real cards that the host has yet to learn are in neither log', () => {
  const live = sit({ deal: 'cards', roles: Array(12).fill(null) });
  for (const log of [hostLog(live), tableLog(live)])
    expect(log.players.filter(({ role }) => role)).toEqual([]);
});

test.each([
  ['SATQIN', 'Satqın kartı görür', ['Satqın']],
  ['ilk sesverme', 'İlk səsvermə', ['İlk', 'səsvermə']],
  ['ребенок', 'Ребёнок подглядывает', ['Ребёнок']],
  ['(ward', 'The Mayor’s ward.', ['ward']],
  ['ward wolf', 'The Mayor’s ward.', null],
  [' .* ', 'Anything', []]
])('the rule book’s search for “%s”', (query, text, found) => {
  expect(matches(query, text)).toBe(found !== null);
  const pieces = cutAtFinds(text, query);
  expect(pieces.join('')).toBe(text);
  if (found) expect(pieces.filter((_, index) => index % 2)).toEqual(found);
});
