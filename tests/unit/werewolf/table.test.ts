import { describe, expect, test } from 'vitest';
import { readCatalogue } from '../../../scripts/vite/messages';
import { seeded } from '../../../src/lib/engine/chance';
import { seatsOf } from '../../../src/lib/engine/table';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { moderatorScript } from '../../../src/lib/flow/script';
import { mayUndo } from '../../../src/lib/flow/undo';
import { countAt } from '../../../src/lib/flow/votes';
import { mayChangeWay, wayOf } from '../../../src/lib/flow/ways';
import { dealAgain } from '../../../src/lib/machines/table/changes/cards';
import { takeReply } from '../../../src/lib/machines/table/changes/replies';
import { phraseOf } from '../../../src/lib/messages/keys';
import { LANGUAGES } from '../../../src/lib/messages/languages';
import { recordOf } from '../../../src/lib/record/liveGame';
import { readRecord } from '../../../src/lib/record/record';
import { lookView } from '../../../src/lib/views/holder';
import { failedShotsAt, hostView, livingBySide } from '../../../src/lib/views/hosting/host';
import { tableLog } from '../../../src/lib/views/log';
import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { secretAt } from '../../../src/lib/views/secrets';
import { stepView } from '../../../src/lib/views/step';
import { storyOf } from '../../../src/lib/views/story';
import { tableView } from '../../../src/lib/views/table';
import { change, confirm, countHands, gameIn, reloaded, stepIn, takeBack, tap } from '../liveGames';
import { act, attack, brew, stepNamed, through, toldIn, village, vote } from './support';

const NO_HOST = { moderator: 'tablet' };
const after = (live, ...changes) => changes.reduce((now, next) => next(now), live);
const lastMove = ({ position }) => position.moves.at(-1);
const namesOf = (titles = []) => titles.map(({ name }) => phraseOf(name).replace('title.', ''));
const newsBySeat = (live) =>
  seatsOf(gameIn(live)).map((seat) => toldIn(lookView(live, { seat, again: false }).secret));

/** Lists who is called on each night, in order. */
function callsIn(seen) {
  const nights = [];
  for (const live of seen) {
    const { caller, phase } = stepIn(live);
    if (caller && phase === 'night') (nights[gameIn(live).round - 1] ??= new Set()).add(caller);
  }
  return nights.map((called) => [...called].join(' '));
}

describe('the calls', () => {
  test('a host calls the lovers after the Fox, and the charmed last', () => {
    const moves = [act('cupid', 6, 7), act('fox'), attack(), act('piper', 6, 8)];
    const seen = through(village('werewolf cupid fox piper'), ...moves);
    expect(callsIn(seen)).toEqual(['cupid fox lovers werewolf piper charmed']);
    const meetings = seen.filter((live) => stepIn(live).name === 'group');
    expect(meetings.flatMap(({ position }) => toldIn(secretAt(position.snapshot)))).toEqual([
      'secret.lovers 6,7',
      'secret.charmed 6,8'
    ]);
  });

  test('a spare role is called, and a role is left out once its card has been seen', () => {
    const table = village('werewolf thief seer', { spare: ['witch', 'villager'] });
    const moves = [{ type: 'steal', card: null }, act('seer'), attack(3), vote(), attack()];
    expect(callsIn(through(table, ...moves))).toEqual([
      'thief seer werewolf witch',
      'werewolf witch'
    ]);
  });

  test('the Sisters are called on odd nights until both cards have been seen', () => {
    const moves = [
      attack(2),
      vote(),
      attack(),
      vote(),
      attack(3),
      vote(),
      attack(),
      vote(),
      attack()
    ];
    expect(callsIn(through(village('werewolf sister sister'), ...moves))).toEqual([
      'sister werewolf',
      'werewolf',
      'sister werewolf',
      'werewolf',
      'werewolf'
    ]);
  });

  test('a player who has lost their powers learns it at their call', () => {
    const moves = [act('seer'), attack(), vote({ 3: 1 })];
    const { position } = stepNamed(through(village('werewolf seer elder'), ...moves), 'pretend');
    expect(toldIn(secretAt(position.snapshot))).toEqual(['secret.powerless']);
  });
});

describe('private news with no host', () => {
  test('one look tells each player all of their own news, and nobody else any', () => {
    const moves = [act('cupid', 5, 6), attack(5), act('father', 5), act('piper', 5, 7)];
    const seen = through(village('father cupid piper', NO_HOST), ...moves);
    expect(stepNamed(seen, 'group')).toBeUndefined();
    const { knows } = lookView(seen.at(-1), { seat: 5, again: true });
    expect(knows.map(({ says }) => phraseOf(says))).toEqual(
      expect.arrayContaining(['secret.wolvesNow', 'secret.lovers', 'secret.charmed'])
    );
    expect(newsBySeat(stepNamed(seen, 'look'))).toEqual([
      ['secret.wolvesNow 1,5'],
      [],
      [],
      [],
      ['secret.wolvesNow 1,5', 'secret.lovers 5,6', 'secret.charmed 5,7'],
      ['secret.lovers 5,6'],
      ['secret.charmed 5,7'],
      []
    ]);
  });

  test('everyone still looks once the bite has been used', () => {
    const moves = [attack(5), act('father', 5), vote(), attack()];
    const look = stepNamed(through(village('father', NO_HOST), ...moves), 'look', 2);
    expect(newsBySeat(look).flat()).toEqual([]);
  });

  test.each([
    ['villager', 'secret.modelDied 2'],
    ['elder', 'secret.modelDiedInVain 2']
  ])('a Wild Child whose model, the %s, is voted out is told before the night', (model, news) => {
    const table = village(`werewolf wildchild ${model}`, NO_HOST);
    const seen = through(table, act('wildchild', 3), attack(), vote({ 3: 1 }));
    const bySeat = newsBySeat(stepNamed(seen, 'wildChild', 1));
    expect([bySeat[1], bySeat.flat()]).toEqual([[news], [news]]);
  });
});

describe("the host's bookkeeping", () => {
  const morning = () =>
    through(
      village('werewolf raven', { options: { sheriff: 'start' } }),
      { type: 'elect', target: 8 },
      act('raven', 3),
      attack()
    );

  test("the app adds the Raven's votes and the Sheriff's second", () => {
    const counted = after(morning().at(-1), countHands(4, 2));
    expect(countAt(counted).verdict).toEqual({ out: [], undecided: [3, 4] });
    const asked = reloaded(confirm(counted));
    expect(asked.position.moves).toEqual(counted.position.moves);
    expect(stepView(asked)).toEqual({ kind: 'doubleVote', seats: [4] });
    expect([confirm(asked), tap(3)(asked)]).toEqual([null, null]);
    const doubled = reloaded(tap(4)(asked));
    expect(countAt(doubled)).toMatchObject({ cast: 2, votes: { 3: 2, 4: 3 }, doubleVoter: 8 });
    expect(lastMove(confirm(doubled))).toEqual({ type: 'vote', tally: { 4: 2 }, sheriff: 4 });
    expect(countAt(takeBack(doubled)).doubleVote).toBeNull();
    expect(countAt(countHands(4, 0)(doubled)).doubleVote).toBeNull();
    expect(stepView(change('tapDoubleVote')(doubled)).kind).toBe('doubleVote');
  });

  test('the Sheriff is asked aloud, and the call to vote is not then said again', () => {
    const asked = after(morning().at(-1), countHands(4, 2), confirm);
    expect(moderatorScript(asked)).toEqual([{ say: 'say.doubleVote', seats: [8] }]);
    expect(moderatorScript(tap(4)(asked))).toEqual([]);
  });

  test('a Sheriff who did not vote is asked again only if more hands are counted', () => {
    const abstained = after(morning().at(-1), countHands(4, 2), confirm, change('tapNobody'));
    expect(lastMove(confirm(reloaded(abstained)))).toEqual(vote({ 4: 2 }));
    expect(stepView(after(abstained, countHands(5, 1), confirm)).seats).toEqual([4, 5]);
    expect(lastMove(confirm(morning().at(-1)))).toEqual(vote({}));
  });

  test('a player who has become a wolf is counted with the wolves', () => {
    const bitten = through(village('father'), attack(5), act('father', 5)).at(-1);
    const sides = livingBySide(bitten.position.snapshot);
    expect(sides.map(({ side, alive }) => `${side.id} ${alive}`).sort()).toEqual([
      'village 6',
      'wolves 2'
    ]);
  });

  test('a new wolf has the colours of the wolves for the host, and for the table only at the end', () => {
    const seen = through(village('father'), attack(5), act('father', 5), {
      type: 'declare',
      side: 'wolves'
    });
    const [day, end] = [stepNamed(seen, 'vote'), seen.at(-1)];
    expect(hostView(day.position).seats[4].card.role.side.id).toBe('wolves');
    expect(tableView(stepNamed(seen, 'winners')).seats[4]).not.toHaveProperty('titles');
    const { card, titles } = tableView(end).seats[4];
    expect([card.role.id, card.role.side.id, namesOf(titles)]).toEqual([
      'villager',
      'wolves',
      ['wolf']
    ]);
    const { players } = storyOf(recordOf(end, '2026-01-01T00:00:00Z'));
    expect(players.flatMap(({ newSide }, at) => (newSide ? [at + 1, newSide.id] : []))).toEqual([
      5,
      'wolves'
    ]);
  });

  test("the table's log tells of the Innocent, and of an Idiot who is spared", () => {
    const live = through(village('werewolf idiot innocent'), attack(), vote({ 2: 3 })).at(-1);
    const lines = tableLog(live).chapters.flatMap(({ happenings }) =>
      happenings.flatMap(({ line }) => line ?? [])
    );
    expect(lines.map(({ say, seats }) => `${phraseOf(say)} ${seats ?? ''}`)).toEqual([
      'say.innocent 3',
      'say.news.quiet-night ',
      'say.spared 2'
    ]);
  });

  test.each([
    ['left', 'say.elect'],
    ['foul', 'say.heir']
  ])('after a Sheriff is removed (%s), the script says %s', (reason, phrase) => {
    const table = village('werewolf', { options: { sheriff: 'day' } });
    const moves = [attack(), { type: 'elect', target: 8 }, { type: 'expel', target: 8, reason }];
    expect(phraseOf(moderatorScript(through(table, ...moves).at(-1)).at(-1).say)).toBe(phrase);
  });

  test('the Scapegoat may bar any number of players', () => {
    const barring = through(village('werewolf scapegoat'), attack(), vote({ 3: 1, 4: 1 })).at(-1);
    expect(stepView(barring).isWhole).toBe(false);
    expect(stepView(tap(5)(barring)).isWhole).toBe(true);
  });

  test("the badge is on its seat, and the Raven's mark only once the news has told it", () => {
    const seen = morning();
    const marks = (live) => [2, 7].map((index) => namesOf(tableView(live).seats[index].titles));
    expect(marks(stepNamed(seen, 'choose', 1))).toEqual([[], ['sheriff']]);
    expect(marks(seen.findLast((live) => stepIn(live).phase === 'night'))).toEqual([
      [],
      ['sheriff']
    ]);
    expect(marks(seen.at(-1))).toEqual([['raven'], ['sheriff']]);
  });

  test('the vote names those who may not vote', () => {
    const moves = [attack(), vote({ 3: 1, 4: 1 }), act('scapegoat', 5, 6), attack()];
    const voting = through(village('werewolf scapegoat'), ...moves).at(-1);
    expect(moderatorScript(voting).at(-1)).toMatchObject({ seats: [5, 6] });
    expect(namesOf(tableView(voting).seats[4].titles)).toEqual(['noVote']);
  });

  test("a host sees the Elder's life, the potions and the rust, and why an attack failed", () => {
    const moves = [attack(3), act('bigwolf', 5), brew(null, 8)];
    const news = stepNamed(
      through(village('werewolf bigwolf elder witch knight'), ...moves),
      'news'
    );
    const titles = hostView(news.position).seats.map((seat) => namesOf(seat.titles));
    expect(titles.slice(0, 4)).toEqual([[], ['rusted'], ['wounded'], ['cure']]);
    expect(failedShotsAt(news)).toMatchObject([
      { target: 3, says: 'werewolf:story.foil.survived' }
    ]);
  });
});

describe("the Witch's taps", () => {
  const witch = (cards, ...moves) => through(village(cards), ...moves).at(-1);

  test('one button cures a single victim', () => {
    const turn = witch('werewolf witch', attack(5));
    const made = after(turn, change('tapOtherChoice'), tap(6), confirm);
    expect(lastMove(made)).toEqual(brew(5, 6));
  });

  test('of several victims she taps the one to cure, and a second victim replaces the first', () => {
    const turn = witch('werewolf witch bigwolf', attack(5), act('bigwolf', 6));
    expect(lastMove(after(turn, tap(7), tap(6), confirm))).toEqual(brew(6, 7));
    expect(lastMove(after(turn, tap(5), tap(7), tap(6), confirm))).toEqual(brew(6, 7));
    expect(stepView(after(turn, tap(7), tap(8)))).toMatchObject({
      isWhole: true,
      effects: [{ says: 'werewolf:pick.poison', seat: 8 }]
    });
  });
});

describe('the spare cards', () => {
  const thief = (spare, fields) => village('werewolf thief seer', { spare, ...fields });

  test("the table's deck does not tell which cards are spare", () => {
    const [one, other] = [
      thief(['witch', 'villager']),
      village('werewolf thief witch', { spare: ['villager', 'seer'] })
    ];
    expect(JSON.stringify(tableView(other).deck)).toBe(JSON.stringify(tableView(one).deck));
  });

  test('a new deal draws them again from the same cards, and is saved with them', () => {
    const dealt = thief(['witch', 'villager']);
    const spares = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const again = reloaded(dealAgain(dealt, seeded(seed)));
      expect(tableView(again).deck).toEqual(tableView(dealt).deck);
      expect(readRecord(recordOf(again, '2026-01-01T00:00:00Z'))).toHaveProperty('record');
      for (const role of gameIn(again).spare) spares.add(role);
    }
    expect([...spares].sort()).toEqual(['seer', 'villager', 'witch']);
  });
});

describe('passing the device round', () => {
  const round = (cards, fields) =>
    village(cards, { ...NO_HOST, progress: { passedRound: true, step: 'dusk' }, ...fields });
  const screen = (live) => roundScreenView(live, roundAt(live).done);
  const reply = (seat) => (live) => takeReply(live, { seat, other: false }, roundAt(live).done);

  test.each(['father witch', 'bigwolf witch', 'werewolf hound', 'whitewolf witch'])(
    'a deck of %s is called, even if its save says otherwise',
    (cards) => {
      expect(wayOf(round(cards)).id).toBe('called');
      expect(mayChangeWay(round(cards))).toBe(false);
    }
  );

  test('a Piper is offered only what completes a move', () => {
    const night = round('piper werewolf');
    expect(screen(reply(3)(night)).question).toMatchObject({
      nobody: null,
      targets: [2, 4, 5, 6, 7, 8]
    });
    expect(screen(reply(null)(night)).question).toMatchObject({
      nobody: 'pick.nobody',
      targets: []
    });
  });

  test("a Witch's first look does not tell whether the wolves have picked yet", () => {
    const moves = [attack(), brew(null, 8), vote()];
    const [first, last] = ['witch werewolf', 'werewolf witch'].map((cards) => {
      let live = round(cards, { moves });
      while (roundAt(live).seat !== gameIn(live).roles.indexOf('witch') + 1)
        live = reply(screen(live).question ? 5 : null)(live);
      return screen(live).notes;
    });
    expect(last).toEqual(first);
  });
});

test('with no host, a vote that has shown the Idiot cannot be undone', () => {
  const voted = (tally) => {
    const seen = through(village('werewolf idiot', NO_HOST), attack(), vote(tally));
    return seen.find(({ position }) => position.movesMade === 2);
  };
  expect([voted({ 2: 1 }), voted({})].map(mayUndo)).toEqual([false, true]);
});

test('a finished game keeps its outcome, though a winner was dealt a card of the other side', () => {
  const moves = [attack(2), act('father', 2), { type: 'declare', side: 'wolves' }];
  const record = recordOf(through(village('father'), ...moves).at(-1), '2026-01-01T00:00:00Z');
  expect(readRecord(record).record.outcome.result).toEqual({ side: 'wolves', winners: [1, 2] });
});

test.each(Object.keys(LANGUAGES))("none of the game's words in %s says Mafia", (language) => {
  const own = Object.entries(readCatalogue(language)).filter(([key]) =>
    key.startsWith('werewolf:')
  );
  expect(own.length).toBeGreaterThan(300);
  expect(own.filter(([, text]) => /mafi|мафи/i.test(text))).toEqual([]);
});
