import { LONG_NAMES, savedGame } from '../../helpers/games';

const pick = (type, target) => ({ type, target });
const suspects = (...seats) => ({ type: 'suspects', seats });
const vote = (tally) => ({ type: 'vote', tally });

/** Twenty seats: 1 Don, 2 Wolf, 3–5 Mafiosi, 6 Commissar, 7 Mayor, 8 Kamikaze, 9 Traitor, 10 Maniac. */
const EVERY_AZERBAIJANI_STEP = [
  pick('protect', 6),
  ...[
    [1, 11],
    [2, 11],
    [3, 12],
    [4, null],
    [5, 13]
  ].map(([by, target]) => ({ type: 'nominate', by, target })),
  suspects(11, 12, 13),
  vote({ 11: 9, 12: 7, 13: 4 }),
  pick('attack', 8),
  pick('shoot', 14),
  pick('peek', 1),
  { type: 'publish', tell: true },
  pick('strike', 15),
  pick('blast', 1),
  pick('revenge', 7),
  pick('succeed', 3),
  suspects(6),
  vote({ 6: 14 })
];

/** Thirty seats: 1–6 Mafia, 7 Doctor, 8 Officer, 9 Cupid, 10 Little Child. */
const EVERY_CLASSIC_STEP = [
  pick('attack', 7),
  pick('save', 12),
  pick('investigate', 2),
  { type: 'pair', seats: [7, 11] },
  vote({ 1: 9, 2: 4, 14: 6 })
];

const GAMES = {
  azerbaijani: {
    players: 20,
    options: { earlyCadence: true, mayorSelfWard: false },
    plan: EVERY_AZERBAIJANI_STEP
  },
  classic: { players: 30, plan: EVERY_CLASSIC_STEP }
};

/** Plays the largest table with the longest names through every kind of step, and calls `visit` once on each. */
export async function tour(table, rules, moderator, visit) {
  const { plan, ...game } = GAMES[rules];
  const seen = new Set();
  async function once(name) {
    if (seen.has(name)) return;
    seen.add(name);
    await table.idle();
    await visit(name);
  }

  table.everyoneLooks = false;
  table.plan = plan.filter(({ type }) => moderator === 'host' || type !== 'succeed');
  await table.sitAt(savedGame({ ...game, rules, moderator, names: LONG_NAMES }));

  // Screens inside a step: a picked seat, a held card, a dialog.
  const { activate } = table;
  table.activate = async (target) => {
    const { step } = await table.where();
    const shown = await table.page.evaluate(() =>
      [
        'dialog',
        '[data-secret]',
        '.pad',
        '[data-seat][aria-pressed="true"]',
        '.stage li',
        '.cover'
      ].findIndex((part) => document.querySelector(part))
    );
    if (shown >= 0) await once(`${step.name}-${step.awaits ?? step.caller ?? ''}-${shown}`);
    await activate.call(table, target);
  };
  await table.tap(table.seat(1));
  await table.tap('look.tap');
  await once('look');
  await table.pass(3000);
  await table.tap('look.done');

  await table.play(async ({ step, game }) => {
    const open = await table.page.locator('[data-seat][aria-pressed], .hold, .main').count();
    const who = ['meet', 'sleep'].includes(step.name) ? '' : (step.awaits ?? step.caller ?? '');
    await once(`${step.name}-${who}${open ? '' : '-called'}`);
    if (await table.button('look.tap').isVisible()) {
      await activate.call(table, table.button('look.tap'));
      await once(`${step.name}-${who}-held`);
    }
    return game.round > 1 && table.plan.length === 0 && ['discussion', 'vote'].includes(step.name);
  });
  await table.tap('bar.menu');
  await table.tap('common.close');
  await table.tap(table.seat(20));
  await table.tap('common.close');
  table.activate = activate;

  // The quickest way to an ending: the dead signal, or the Mafia leave.
  const leavers = rules === 'classic' ? [2, 3, 4, 5, 6] : [];
  for (const seat of leavers) {
    await table.play(({ step }) => step.name === 'discussion');
    await table.conduct(seat, 'left');
  }
  if (leavers.length === 0) await table.conduct(11, 'signal');
  await table.play(async ({ step }) => {
    await once(step.name);
    return step.name === 'cards';
  });
}
