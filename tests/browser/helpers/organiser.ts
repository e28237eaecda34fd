import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { writeTournamentFile } from '../../../src/lib/tournament/file';
import { chooseFile } from './files';

/** The taps of a tournament, on one device. */
export class Organiser {
  constructor(device) {
    this.device = device;
    this.page = device.page;
  }

  tab(name) {
    return this.device.tap(
      this.page
        .getByRole('group')
        .first()
        .getByRole('button', { name: this.device.t(`tournament.tab.${name}`) })
    );
  }

  table(table) {
    return this.page.getByRole('article', { name: this.device.t('tournament.table', { table }) });
  }

  names(table) {
    return this.table(table).locator('bdi').allInnerTexts();
  }

  at(table, key) {
    return this.device.tap(this.table(table).getByText(this.device.t(key), { exact: true }));
  }

  round(round) {
    return this.device.tap(this.page.locator('.rounds button').nth(round - 1));
  }

  async count(key, wanted) {
    const what = this.device.t(key);
    const value = async () =>
      Number(await this.page.getByRole('group', { name: what }).locator('output').innerText());
    while ((await value()) !== wanted)
      await this.device
        .button((await value()) < wanted ? 'common.more' : 'common.less', { what })
        .click();
  }

  async type(label, text) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.blur();
    await this.device.idle();
  }

  give(verdict, seat, text) {
    const { t } = this.device;
    return this.type(`${t(`points.${verdict}`)}: ${t('common.seat', { seat })}`, text);
  }

  async makePlan() {
    await this.device.tap('plan.make');
    await this.table(1).waitFor();
  }

  /** Fills in a sheet's form. With `cards`: 1 Don, 2 and 3 Mafia, 4 Sheriff. */
  async writeSheet({ side, ...fields }, { cards = true } = {}) {
    const { device, page } = this;
    const choose = (group, name) =>
      device.tap(
        page
          .getByRole('group', { name: group, exact: true })
          .getByRole('button', { name, exact: true })
      );
    for (const [index, role] of cards ? ['don', 'mafia', 'mafia', 'sheriff'].entries() : [])
      await choose(device.t('common.seat', { seat: index + 1 }), device.t(`sport:role.${role}`));
    await device.tap(page.getByRole('radio', { name: device.t(`sport:side.${side}`) }));
    for (const [field, value] of Object.entries(fields))
      await choose(device.t(`sheet.${field}`), String(value));
    await device.tap('common.save');
    await device.button('protocol.correct').waitFor();
  }

  async done(table = 1) {
    await this.device.tap('common.done');
    await this.table(table).waitFor();
  }

  /** The bytes of the file that a button downloads. */
  async download(key = 'common.export') {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.device.tap(key)]);
    return readFileSync(await file.path());
  }

  /** Imports a file, once its preview has said each of these. */
  async receive(file, ...says) {
    const preview = await chooseFile(this.device, file);
    for (const text of says) await expect(preview).toContainText(text);
    await this.device.tap(preview.locator('.main'));
    await preview.waitFor({ state: 'detached' });
    await this.device.idle();
  }

  /** The table on screen, a row as its place, name and total. */
  async standings() {
    await this.page.locator('.figures').waitFor();
    return this.page.locator('.figures tbody tr').evaluateAll((rows) =>
      rows.map((row) => {
        const [place, name, total] = ['.display', 'bdi', 'b'].map(
          (part) => row.querySelector(part).textContent
        );
        return { place: Number(place), name, total: Number(total.replace('−', '-')) };
      })
    );
  }
}

export const fileWith = (tournament, games) =>
  Buffer.from(writeTournamentFile(tournament, new Map(games.map((game) => [game.id, game]))));

export const openTournament = (table, tournament, games = []) =>
  openTournamentFile(table, fileWith(tournament, games));

/** Imports a tournament, and goes to its page. */
export async function openTournamentFile(table, file) {
  const organiser = new Organiser(table);
  await table.open('tournaments/');
  await organiser.receive(file);
  await table.tap(table.page.locator('a.panel'));
  await organiser.table(1).waitFor();
  return organiser;
}
