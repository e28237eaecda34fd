// Who is told what of a recruit, a return and a vest, in each way of running a table.
import { expect, test } from 'vitest';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { moderatorScript } from '../../../src/lib/flow/script';
import { takeReply } from '../../../src/lib/machines/table/changes/replies';
import { phraseOf } from '../../../src/lib/messages/keys';
import { recordOf } from '../../../src/lib/record/liveGame';
import { choiceAt } from '../../../src/lib/record/picks';
import { holderView, lookView } from '../../../src/lib/views/holder';
import { failedShotsAt, hostInstructionAt, hostView } from '../../../src/lib/views/hosting/host';
import { tableLog } from '../../../src/lib/views/log';
import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { storyOf } from '../../../src/lib/views/story';
import { tableView } from '../../../src/lib/views/table';
import { RECRUITER, REVIVER, traitsTable } from '../../helpers/traits';
import { countLook, goOn, reloaded, sit, stepIn, tap } from '../liveGames';

const attack = (target) => ({ type: 'attack', target });
const act = ({ id }, target) => ({ type: 'act', role: id, target });
const vote = (tally = {}) => ({ type: 'vote', tally });
const at = (step, cards, moves, fields = {}) =>
  sit({ ...traitsTable(cards), moderator: 'tablet', moves, progress: { step }, ...fields });
const gist = (secret) => [phraseOf(secret.says), ...secret.seats];
const SEATS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Passes the device round, and lists every screen. `picks` has each seat's real picks, in order. */
function passRound(live, picks) {
  const screens = [];
  for (let round; (round = roundAt(live));) {
    const view = roundScreenView(live, round.done);
    screens.push({ ...round, ...view });
    const seat = (view.question?.role && picks[round.seat]?.shift()) || null;
    live = takeReply(live, { seat, other: false }, round.done);
  }
  return { screens, morning: live };
}
const passed = (cards, moves = []) =>
  at('dusk', cards, moves, { progress: { passedRound: true, step: 'dusk' } });

test.each([
  [5, [1, 2, 5]],
  [3, []],
  [null, []]
])('after a try at seat %j everyone looks, and only %j are told anything', (target, told) => {
  const live = at('recruits', 'saul mafia hunter', [attack(9), act(RECRUITER, target)]);
  expect(stepIn(live).prompt).toBe('whisper');
  const secrets = SEATS.map((seat) => lookView(live, { seat, again: false }).secret);
  expect(SEATS.filter((seat) => secrets[seat - 1])).toEqual(told);
  for (const secret of secrets.filter(Boolean))
    expect([gist(secret), gist(secret.also)]).toEqual([
      ['secret.mafiaNow', 1, 2, 5],
      ['secret.recruited', 5]
    ]);
});

test("a recruit's card is Mafia from the morning, and names the others", () => {
  const day = at('discussion', 'saul mafia', [attack(9), act(RECRUITER, 5)]);
  const { card, knows } = holderView(day, 5);
  expect([card.role.id, ...knows.map(gist)]).toEqual(['mafia', ['secret.mafiaNow', 1, 2, 5]]);
  expect(holderView(day, 6).knows).toEqual([]);
  expect(tableView(day).deck).toEqual({ mafia: 1, citizen: 7, [RECRUITER.id]: 1 });
});

test('a host is told whom to touch, or to walk round and touch nobody', () => {
  const [joined, refused] = [5, 3].map((seat) =>
    at('recruits', 'saul mafia hunter', [attack(9), act(RECRUITER, seat)], { moderator: 'host' })
  );
  expect(hostInstructionAt(joined).secret.seats).toEqual([1, 2, 5]);
  expect(hostInstructionAt(refused)).toMatchObject({
    says: 'classic:host.noRecruit',
    secret: null
  });
  expect(moderatorScript(refused)).toEqual(moderatorScript(joined));
});

test('passed round with a Witch, the recruit is told in her round, and in no extra one', () => {
  const { screens, morning } = passRound(passed('saul witch'), { 1: [9, 5] });
  const told = screens.filter(({ notes }) => notes.some(({ says }) => says.endsWith('recruited')));
  expect(told.map(({ round, seat }) => [round, seat])).toEqual([
    [2, 1],
    [2, 5]
  ]);
  expect(stepIn(morning).phase).toBe('day');
});

test('with Cupid too, everyone looks twice, and the table is woken once', () => {
  const moves = [attack(9), act(RECRUITER, 5), { type: 'pair', seats: [6, 7] }];
  const first = SEATS.reduce(
    (live, seat) => countLook(seat, false)(live),
    at('recruits', 'saul cupid', moves)
  );
  const second = goOn(first);
  expect(stepIn(second).name).toBe('lovers');
  expect(tableView(second).seats.filter(({ looks }) => looks > 0)).toEqual([]);
  const lines = [first, second, goOn(second)].flatMap(moderatorScript);
  expect(lines.filter(({ kind }) => kind === 'morning')).toHaveLength(1);
});

test('the Mafia are called when all their dealt cards are shown, with a recruit or without', () => {
  for (const target of [5, null]) {
    const night = [attack(null), act(RECRUITER, target), act({ id: 'maniac' }, null)];
    const dusk = at('dusk', 'saul maniac', [...night, vote({ 1: 5 })]);
    expect(stepIn(goOn(dusk)).caller).toBe('mafia');
  }
});

test('a reviver picks among the dead, and a dead reviver is shown the same seats', () => {
  const [alive, dead] = ['mafia con citizen', 'mafia citizen con'].map((cards) => {
    const moves = [attack(3), act(REVIVER, null), vote({ 4: 5 }), attack(null)];
    let live = at('answer.mafia', cards, moves);
    while (stepIn(live).caller !== REVIVER.id) live = goOn(live);
    return live;
  });
  expect([alive, dead].map((live) => stepIn(live).name)).toEqual(['choose', 'pretend']);
  for (const live of [alive, dead]) {
    expect(choiceAt(live.position.snapshot).targets).toEqual([3, 4]);
    expect(reloaded(tap(4)(live)).progress.picks).toEqual([4]);
  }
});

test("passed round, a reviver's list is as long as anyone's, even when most are dead", () => {
  const quiet = act(REVIVER, null);
  const moves = [9, 7, 5].flatMap((seat) => [attack(seat), quiet, vote({ [seat - 1]: 3 })]);
  const { screens, morning } = passRound(passed('mafia con', moves), { 2: [9] });
  const questions = screens.flatMap(({ question }) => question ?? []);
  expect(questions.map(({ listed }) => listed.length)).toEqual([6, 6, 6]);
  for (const { listed, targets } of questions)
    expect(listed).toEqual(expect.arrayContaining(targets));
  expect(morning.position.moves.at(-1)).toEqual(act(REVIVER, 9));
});

test("the table's log has a return, and a second death after it", () => {
  const nights = [attack(9), act(REVIVER, null), vote({ 8: 3 }), attack(null), act(REVIVER, 8)];
  const { chapters } = tableLog(at('village', 'mafia con', [...nights, vote({ 8: 3 })]));
  const about8 = chapters
    .flatMap(({ happenings }) => happenings)
    .filter(({ seat, line }) => (seat ?? line?.seats?.[0]) === 8);
  expect(about8.map(({ says, line }) => phraseOf(says ?? line.say))).toEqual([
    'cause.vote',
    'say.news.revived',
    'cause.vote'
  ]);
});

test('a used vest is known to its holder and to a host', () => {
  const moves = [attack(2), act({ id: 'custom-leon' }, null)];
  const news = at('news', 'mafia leon', moves, { moderator: 'host' });
  expect(holderView(news, 2).knows.map(gist)).toEqual([['secret.vestUsed']]);
  expect(hostView(news.position).seats[1].titles).toMatchObject([
    { name: 'classic:title.vestUsed' }
  ]);
  expect(failedShotsAt(news)).toMatchObject([{ target: 2, says: 'classic:story.foil.vest' }]);
});

test('the recap says why a try or an attack failed', () => {
  const moves = [attack(2), act(RECRUITER, 2), act({ id: 'custom-leon' }, 5)];
  const { chapters, deaths } = storyOf(recordOf(at('news', 'saul leon', moves), ''));
  expect(chapters[0].happenings.flatMap(({ foil }) => (foil ? phraseOf(foil.says) : []))).toEqual([
    'story.foil.vest',
    'story.foil.notPlain',
    'story.foil.backfired'
  ]);
  expect(deaths).toMatchObject([{ seat: 2, says: 'classic:cause.backfire' }]);
});
