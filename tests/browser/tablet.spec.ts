import { NAMES, savedGame } from '../helpers/games';
import { setDraft } from './helpers/deck';
import { expect, test } from './helpers/test';
import { day, dusk, seen } from '../helpers/transcript';

const pick = (type, target) => ({ type, target });
/** The phrases that were played, in whichever wording. A sentence in two halves counts once. */
const clipsOf = (sounds) =>
  sounds
    .flatMap(({ clip }) => (clip && !clip.endsWith('-2') ? clip : []))
    .map((clip) => clip.replace(/^say\.|(~\w+)?(-1)?$/g, ''));
const spoken = (sounds) => sounds.flatMap(({ speech }) => speech ?? []);
const seatsIn = (record, role) =>
  record.players.flatMap((player, index) => (player.role === role ? [index + 1] : []));
// The Don is asked in the same words as the Mafia, and an ear can't tell those two clips apart.
const asked = (role) => (role === 'don' ? 'ask.mafia' : `ask.${role}`);
const turn = (role) => [`wake.${role}`, asked(role), `sleep.${role}`];
const timedTurn = (role) => turn(role).toSpliced(2, 0, 'reminder');

/** Visits set-up once, which fetches the voice, and then takes the network away. */
async function dealOffline(table, { deck = null, ...choices }) {
  await table.open();
  await table.tap('home.new');
  await table.choose('setup.moderator.tablet');
  await table.page.locator('[data-clips="ready"]').waitFor({ state: 'attached' });
  await table.open();
  await table.goOffline();
  if (deck) await setDraft(table.page, { deck });
  await table.reload();
  await table.setUp({ ...choices, moderator: 'tablet' });
  return table.stored();
}

test.describe('with no voice on the device but a network one', () => {
  test.use({ speech: 'network' });

  test('the tablet runs Classic for 4, offline, in clips @offline', async ({ table }) => {
    const deck = { mafia: 1, doctor: 1 };
    const record = await dealOffline(table, { rules: 'classic', names: NAMES.slice(0, 4), deck });
    const [[mafia], [doctor], [citizen]] = ['mafia', 'doctor', 'citizen'].map((role) =>
      seatsIn(record, role)
    );
    table.plan = [
      pick('attack', citizen),
      pick('save', citizen),
      { type: 'vote', tally: {} },
      pick('attack', doctor),
      pick('save', null),
      { type: 'vote', tally: { [mafia]: 2 } }
    ];
    await table.play();

    const night = [
      'village',
      'dusk',
      'drum',
      ...timedTurn('mafia'),
      ...timedTurn('doctor'),
      'morning',
      'newsWaits'
    ];
    expect(clipsOf(table.sounds)).toEqual([
      'deal',
      'soundCheck',
      ...night.toSpliced(3, 0, 'tip.pause'),
      'news.doctor-saved',
      'discussion',
      'opener',
      'seat.1',
      'tip.talk',
      'vote',
      'tip.tally',
      'noVotes',
      ...night,
      'news.mafia-killed',
      `seat.${doctor}`,
      'discussion',
      'opener',
      `seat.${doctor === 2 ? 3 : 2}`,
      'vote',
      'out.vote',
      `seat.${mafia}`,
      'card',
      'role.mafia',
      'wins.town'
    ]);
    expect(table.sounds.slice(-6, -1).map(({ clip }) => clip)).toEqual([
      'say.out.vote~2-1',
      `seat.${mafia}`,
      'say.out.vote~2-2',
      'say.card~2',
      'role.mafia'
    ]);
    expect(spoken(table.sounds)).toEqual([]);
    const fetched = table.site.requests.filter((path) => path.includes('/voice/'));
    expect(fetched.filter((path) => !path.startsWith('/voice/en.'))).toEqual([]);
  });
});

test.describe('with speech that never ends', () => {
  test.use({ speech: 'hangs' });

  test('the tablet runs Azerbaijani for 8, offline, and falls back on clips @offline @long', async ({
    table
  }) => {
    table.everyoneLooks = false;
    const record = await dealOffline(table, { names: NAMES.slice(0, 8) });
    const roles = ['don', 'wolf', 'mafioso', 'commissar', 'mayor', 'kamikaze', 'maniac'];
    const [don, wolf, mafioso, commissar, mayor, kamikaze, maniac] = roles.map(
      (role) => seatsIn(record, role)[0]
    );
    table.plan = [
      pick('protect', maniac),
      { type: 'suspects', seats: [] },
      pick('attack', null),
      { type: 'suspects', seats: [] },
      pick('attack', commissar),
      pick('shoot', mayor),
      { type: 'suspects', seats: [don] },
      { type: 'vote', tally: { [don]: 7 } },
      pick('revenge', maniac),
      pick('attack', kamikaze),
      pick('blast', mafioso)
    ];
    await table.play();

    const out = (line, seat, role) => [line, `seat.${seat}`, 'card', `role.${role}`];
    expect(clipsOf(table.sounds)).toEqual([
      'deal',
      'soundCheck',
      'dusk',
      'drum',
      'introduction',
      'tip.pause',
      'wake.clan',
      'meet',
      'hand.don',
      'sleep.clan',
      ...seen('commissar'),
      ...turn('mayor'),
      ...seen('maniac'),
      ...seen('traitor'),
      'morning',
      ...day(1),
      ...dusk('don'),
      ...turn('don'),
      'morning',
      'newsWaits',
      'news.don-missed',
      ...day(2),
      ...dusk('don', 'commissar'),
      ...turn('don'),
      ...turn('commissar'),
      'morning',
      'newsWaits',
      ...out('news.don-killed', commissar, 'commissar'),
      'news.commissar-chose-vice',
      'mourning',
      'passRound',
      'mourned',
      ...day(commissar === 3 ? 4 : 3),
      'suspects',
      `seat.${don}`,
      'defence',
      `seat.${don}`,
      'mainVote',
      'hands',
      `seat.${don}`,
      ...out('out.vote', don, 'don'),
      ...out('out.bond', wolf, 'wolf'),
      'noLastWords',
      'lastAct.revenge',
      `seat.${wolf}`,
      'unharmed',
      `seat.${maniac}`,
      ...dusk('don'),
      ...turn('clan'),
      ...turn('don'),
      'morning',
      'newsWaits',
      ...out('news.don-killed', kamikaze, 'kamikaze'),
      'lastAct.blast',
      `seat.${kamikaze}`,
      ...out('out.blast', mafioso, 'mafioso'),
      'wins.town'
    ]);
    // The device's voice failed, had another chance at the sound check, and was then passed over.
    expect(spoken(table.sounds)).toEqual([table.t('say.deal'), table.t('say.soundCheck')]);
  });
});

test("the tablet runs Classic for 30 in the device's voice, which says names @offline @long", async ({
  table
}) => {
  table.everyoneLooks = false;
  const record = await dealOffline(table, { rules: 'classic', names: NAMES });
  const [mafia, citizens] = [seatsIn(record, 'mafia'), seatsIn(record, 'citizen')];
  // The Mafia fall out, and the day finishes what the night began.
  table.plan = [0, 2].flatMap((index) => [
    pick('attack', mafia[index]),
    pick('save', null),
    pick('investigate', citizens[0]),
    ...(index === 0 ? [{ type: 'pair', seats: citizens.slice(0, 2) }] : []),
    { type: 'vote', tally: { [mafia[index + 1]]: 20 } }
  ]);
  const { game } = await table.play();

  expect(game.result.side).toBe('town');
  const said = spoken(table.sounds);
  const deaths = said.filter((words) =>
    /killed|is dead|must go\.|leaves the town|Farewell/.test(words)
  );
  expect(deaths.map((words) => NAMES.find((name) => words.includes(name)))).toEqual(
    mafia.map((seat) => NAMES[seat - 1])
  );
  expect(table.sounds.filter(({ voice }) => voice !== 'local')).toEqual([]);
  expect(said.join(' ')).not.toContain(table.t('role.citizen'));
});

const classic = (fields) => savedGame({ rules: 'classic', moderator: 'tablet', ...fields });

const BEFORE_CUPID = [pick('attack', null), pick('save', null), pick('investigate', 1)];

test("the Officer's answer shows only while it is held", async ({ table }) => {
  await table.sitAt(classic({ moves: BEFORE_CUPID, progress: { step: 'answer.officer' } }));
  await table.pass(5500);
  await expect(table.page.locator('main')).not.toContainText('Mafia');
  expect(await table.hold()).toMatch(/Aysel\s+Mafia/);
  await table.tap('look.tap');
  await table.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(table.page.locator('main')).not.toContainText('Mafia');
});

const WEDDING = [...BEFORE_CUPID, { type: 'pair', seats: [1, 9] }];

test('the tablet goes round to tell the lovers, and tells the others nothing', async ({
  table
}) => {
  await table.sitAt(classic({ moves: WEDDING, progress: { step: 'lovers' } }));
  expect(await table.look(9)).toMatch(/in love:\s+Aysel and Ѓорѓи/);
  expect(await table.look(2)).toBe(table.t('secret.nothing'));
});

test('a setting names the lovers in the news, which the table may read for itself @long', async ({
  table
}) => {
  await table.prefer({ readNews: false });
  await table.sitAt(classic({ moves: WEDDING, progress: { step: 'lovers', namesLovers: true } }));
  await table.idle();
  await table.tap('news.report');
  await expect(table.page.locator('article')).toContainText(
    'The happy couple are Aysel and Ѓорѓи.'
  );
  await table.idle();
  expect(spoken(table.sounds)).toEqual([table.t('say.morning'), table.t('say.newsWaits')]);
  await table.tap('news.read');
  expect(spoken(table.sounds).at(-1)).toBe('The happy couple are Aysel and Ѓорѓи.');
});

const byDay = (fields) =>
  savedGame({
    moderator: 'tablet',
    moves: [pick('protect', 9)],
    progress: { step: 'discussion' },
    ...fields
  });

test('a second look is announced, and counted on the seat for good', async ({ table }) => {
  await table.sitAt(byDay());
  await table.tap(table.seat(2));
  await table.tap('seat.lookAgain');
  expect(await table.hold()).toContain('Wolf');
  await table.idle();
  expect(spoken(table.sounds).at(-1)).toBe(table.t('say.secondLook', { who: 'İlkin' }));
  await table.reload();
  await table.tap('home.resume');
  await expect(table.seat(2)).toContainText('Looked at the card again 1 time');
});

test('undo is announced, and stops at a shown card @long', async ({ table }) => {
  await table.sitAt(
    byDay({
      moves: [
        pick('protect', 9),
        { type: 'expel', target: 12, reason: 'left' },
        { type: 'suspects', seats: [1, 2] }
      ],
      progress: {}
    })
  );
  await table.tap('bar.undo');
  expect(spoken(table.sounds)).toContain(table.t('say.undo'));

  await expect(table.button('bar.undo')).toBeDisabled();
});

test("the Don's heir is drawn by lot, with nothing on screen to say who @long", async ({
  table
}) => {
  const moves = [
    pick('protect', 9),
    { type: 'expel', target: 1, reason: 'oath' },
    pick('revenge', 20)
  ];
  await table.sitAt(byDay({ players: 20, moves, progress: {} }));
  await table.play(({ step }) => step.name === 'discussion');
  expect([3, 4, 5]).toContain((await table.stored()).moves.at(-1).target);
  await expect(table.page.locator('body')).not.toContainText(/Mafioso|New Don/);
});

test('handing over to a host asks first, is announced, leaves a mark, and is one way @long', async ({
  table
}) => {
  await table.sitAt(byDay());
  await table.tap('bar.menu');
  await table.tap('menu.handOver');
  await table.tap('common.cancel');
  expect(await table.stored()).toMatchObject({ moderator: 'tablet', progress: { marks: [] } });

  await table.tap('bar.menu');
  await table.tap('menu.handOver');
  await table.tap('gate.open');
  await table.tap('bar.show');
  expect(spoken(table.sounds).at(-1)).toBe(table.t('say.handover'));
  await expect(table.seat(1)).toContainText('Don');

  await table.reload();
  await table.tap('home.resume');
  await expect(table.page.locator('[data-marks]')).toHaveText(
    table.t('gate.marks', { marks: table.t('mark.handover') })
  );
  await table.tap('bar.menu');
  await expect(table.button('menu.handOver')).toHaveCount(0);
});
