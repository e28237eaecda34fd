import { setTimeout as wait } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { NAMES } from '../helpers/games';
import { serveSite } from '../browser/helpers/site';
import { wordsIn } from '../browser/helpers/words';
import { startWebKit } from './driver';

const t = wordsIn('en');
/** Longer than input rests after a tap. */
const REST = 450;

/** The last control that matches and could be tapped, once nothing is being saved. */
function find(selector, text) {
  if (document.querySelector('[data-saving="true"], [aria-busy="true"]')) return null;
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll(selector)].findLast(
    (each) => !each.disabled && (!text || [each.textContent.trim(), each.ariaLabel].includes(text))
  );
}

test('WebKit plays a game offline, through a reload and a resume', async () => {
  const site = await serveSite();
  onTestFinished(site.stop);
  const { post, run, stop } = await startWebKit();
  onTestFinished(stop);

  async function element(selector, text = '') {
    const look = async () =>
      (await run(find, selector, text)) ?? run(() => document.body.innerText);
    let found;
    await expect
      .poll(async () => (found = await look()), { message: `No ${selector} ${text}` })
      .toEqual(expect.any(Object));
    return `/element/${Object.values(found)[0]}`;
  }
  async function tap(selector, text) {
    await element(selector, text);
    await wait(REST);
    await run(() => {
      window.tapped = false;
      addEventListener('click', () => (window.tapped = true), { once: true, capture: true });
    });
    await post(`${await element(selector, text)}/click`);
    // The driver can answer before the page has had the click.
    await expect.poll(() => run(() => window.tapped)).toBe(true);
  }
  const press = (key, values) => tap('a, button, label', t(key, values));
  const tapSeat = (seat) => tap(`[data-seat="${seat}"]`);
  const scene = async () => {
    await element('[data-scene]');
    return run(() => document.querySelector('[data-scene]').dataset.scene);
  };
  async function shows(selector) {
    await element('[data-scene]');
    return run((selector) => !!document.querySelector(selector), selector);
  }
  async function goOnUntil(selector) {
    for (let taps = 0; !(await shows(selector)); taps++) {
      expect(taps, `No ${selector}`).toBeLessThan(15);
      await tap('.main');
    }
  }

  await post('/window/rect', { width: 1180, height: 900 });
  await post('/url', { url: site.url });
  await element('[data-offline="ready"]');
  site.stop();
  await post('/refresh');
  await element('[data-store="read"]');

  await press('home.new');

  await press('setup.paste');
  await post(`${await element('textarea')}/value`, { text: NAMES.slice(0, 4).join(',') });
  await tap('.main');
  await tap('.main');

  const roles = [];
  for (const seat of [1, 2, 3, 4]) {
    await tapSeat(seat);
    await press('look.tap');
    await element('[data-role]');
    roles.push(await run(() => document.querySelector('[data-role]').dataset.role));
    await press('look.done');
  }
  expect(roles.toSorted()).toEqual(['citizen', 'doctor', 'mafia', 'officer']);

  await goOnUntil('[data-scene="dusk"]');
  // The Mafia attack the citizen, the Doctor saves them, and the Officer checks them.
  for (let turn = 0; turn < 3; turn++) {
    await goOnUntil('[data-seat][aria-pressed]:enabled');
    await tapSeat(roles.indexOf('citizen') + 1);
  }
  await goOnUntil('[data-scene="news"]');
  await element('[data-say="say.news.doctor-saved"]');

  await post('/refresh');
  expect(await scene()).toBe('paused');
  expect(await shows('[data-seat]')).toBe(false);
  await press('home.resume');
  await element('[data-say="say.news.doctor-saved"]');

  await goOnUntil('[data-scene="vote"]');
  await tapSeat(roles.indexOf('mafia') + 1);
  await tap('.pad button', '3');
  await goOnUntil('[data-say="say.wins.town"]');
  await expect.poll(() => shows('.unsaved')).toBe(false);
});
