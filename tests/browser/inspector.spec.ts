import { readFileSync } from 'node:fs';
import { gameMachine } from '../../src/lib/machines/game/wholeChart';
import { NAMES, savedGame } from '../helpers/games';
import { serveReceiver } from './helpers/receiver';
import { expect, test as base } from './helpers/test';

const test = base.extend({
  receiver: async ({ site }, use) => {
    const receiver = await serveReceiver();
    expect(new URL(receiver.url).origin).not.toBe(new URL(site.url).origin);
    await use(receiver);
    receiver.stop();
  }
});

async function openInspector(table, ...taps) {
  const opened = table.page.waitForEvent('popup');
  for (const key of ['inspect.open', ...taps]) await table.tap(key);
  const popup = await opened;
  await popup.waitForFunction(() => window.received);
  const received = async (type = '') => {
    await table.pass(100);
    const events = await popup.evaluate(() => window.received);
    return events.filter((event) => event.type.includes(type));
  };
  return { popup, received };
}

async function expectInStep(table, received) {
  const { snapshot } = (await table.where()).live.position;
  await expect
    .poll(
      async () =>
        (await received('snapshot')).findLast(({ snapshot }) => snapshot.context.toWake)?.snapshot
    )
    .toMatchObject({
      value: snapshot.value,
      context: { game: JSON.parse(JSON.stringify(snapshot.context.game)) }
    });
}

test('the inspector gets the definition and live snapshots, mid-game, after an undo and after a resume, and no name @long', async ({
  table,
  receiver
}) => {
  await table.sitAt(savedGame());
  table.everyoneLooks = false;
  await table.play(({ game }) => game.nominations.length === 2);

  await table.open(`play/?inspect=${receiver.url}`);
  await expect(table.page.getByRole('dialog')).toContainText(
    table.t('inspect.warning', { host: new URL(receiver.url).host })
  );
  expect(table.page.context().pages()).toHaveLength(1);
  const { popup, received } = await openInspector(table);
  await expectInStep(table, received);
  const definitions = (await received('actor')).map(({ definition }) => definition);
  const { states } = JSON.parse(definitions[3]);
  expect(Object.keys(states)).toEqual(['inTheBox', 'azerbaijani']);
  expect(JSON.stringify(states.azerbaijani)).toBe(
    JSON.stringify(gameMachine.config.states.azerbaijani)
  );
  expect(definitions.map((text) => JSON.parse(text).id)).toEqual([
    'session',
    'table',
    'saver',
    'mafia'
  ]);

  await table.play(({ step }) => step.awaits === 'attack');
  await expectInStep(table, received);
  expect((await received('event')).map(({ event }) => event.type)).toEqual(
    expect.arrayContaining(['nominate', 'suspects', 'next', 'confirm', 'cue', 'save'])
  );

  // The tap comes first, and then the one move that the table made of it.
  const types = (await received('event')).map(({ event }) => event.type);
  expect(types.filter((type) => type === 'suspects')).toHaveLength(1);
  expect(types.indexOf('confirm')).toBeLessThan(types.indexOf('suspects'));

  await table.tap('bar.undo');
  await expectInStep(table, received);
  expect(JSON.parse((await received('actor')).at(-1).definition).id).toBe('moderator');
  const sent = await received();

  await table.reload();
  const reloaded = popup.waitForEvent('load');
  await table.tap('inspect.open');
  await reloaded;
  await table.play(({ step }) => step.name === 'news');
  await expectInStep(table, received);

  const everything = JSON.stringify([...sent, ...(await received())]);
  expect(NAMES.slice(0, 12).filter((name) => everything.includes(name))).toEqual([]);
});

test('a game that the tablet moderates reaches the inspector only through the gate @long', async ({
  table,
  receiver
}) => {
  await table.store(savedGame({ moderator: 'tablet' }));
  await table.open(`?inspect=${receiver.url}`);
  const { received } = await openInspector(table);
  await table.tap(table.main);
  await expect(table.page.getByRole('dialog')).toContainText(table.t('gate.inspector'));
  await table.tap('common.cancel');
  expect(await received()).toEqual([]);
  expect((await table.stored()).progress.marks).toEqual([]);

  await table.reload();
  await table.tap('inspect.open');
  await table.tap('gate.open');
  await expect.poll(async () => (await table.stored()).progress.marks).toEqual(['inspector']);
  await expect.poll(() => received('actor').catch(() => [])).toHaveLength(4);
});

test('the switch in settings says whose page it is, and offline offers our own chart @offline @long', async ({
  table
}) => {
  const { page } = table;
  await table.open();
  await expect(page.locator('[data-offline="ready"]')).toBeVisible();
  await table.tap('home.settings');
  await table.tap(page.getByRole('switch', { name: table.t('inspect.switch') }));
  await expect(page.getByRole('dialog')).toContainText(
    table.t('inspect.warning', { host: 'stately.ai' })
  );

  table.site.stop();
  await page.context().setOffline(true);
  await expect(page.getByRole('dialog')).toContainText(table.t('inspect.offline'));
  await expect(table.button('inspect.open')).toHaveCount(0);
  await table.tap('inspect.ownChart');
  await expect(page.locator('[data-state="azerbaijani.deal"]')).toHaveClass(/active/);
  expect(page.context().pages()).toHaveLength(1);
});

test('with the inspector off, a whole game neither loads it nor asks another origin for anything @long', async ({
  table
}) => {
  const [requests, scripts] = [[], []];
  table.page.context().on('request', (request) => requests.push(request.url()));
  table.page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.url());
  });
  await table.open();
  await table.setUp({ rules: 'classic', names: NAMES.slice(0, 6) });
  table.everyoneLooks = false;
  await table.play();

  expect(
    requests.filter((url) => !url.startsWith(table.site.url) && !/^(data|blob):/.test(url))
  ).toEqual([]);
  const code = scripts.map((url) => readFileSync(`build${new URL(url).pathname}`, 'utf8')).join();
  expect(code).toContain('inTheBox');
  expect(code).not.toContain('@statelyai.connected');
});
