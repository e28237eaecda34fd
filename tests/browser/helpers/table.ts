import { isDeepStrictEqual } from 'node:util';
import { expect } from '@playwright/test';
import { stepOf } from '../../../src/lib/machines/game';

import { resume } from '../../../src/lib/record/liveGame';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { targetsOf } from '../../../src/lib/engine/moves';
import { living } from '../../../src/lib/engine/table';
import { floorOf } from '../../../src/lib/flow/script';
import { seeded } from '../../../src/lib/engine/chance';
import { answer } from '../../helpers/players';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { answerInRound } from './round';
import { Device } from './device';
import { NAMES } from '../../helpers/games';

const NARRATED = ['dusk', 'meet', 'sleep', 'morning', 'succession'];

/** A table of players, who play whole games by taps alone. They read the save only to know what is asked. */
export class Table extends Device {
  draw = seeded(1);
  /** Moves to make, in order. When they run out, the table plays at random. */
  plan = [];
  /** Every move that was tapped in. */
  made = [];
  /** With real cards, who holds what. */
  cards = [];
  /** Whether everyone takes their look when the tablet goes round. */
  everyoneLooks = true;
  #resumed;

  radio(key) {
    return this.page.getByRole('radio', { name: this.t(key), exact: true });
  }

  async choose(key) {
    if (!(await this.radio(key).isChecked())) await this.tap(this.radio(key));
  }

  /** Works in set-up's "Roles and options", and leaves that dialog open or closed as it was. */
  async inOptions(work) {
    await this.page.locator('[data-game]').first().waitFor();
    const wasOpen = await this.page.locator('[data-options]').isVisible();
    if (!wasOpen) await this.tap('setup.options');
    const result = await work();
    if (!wasOpen) await this.tap('common.done');
    return result;
  }

  /** From the home screen to the deal. */
  async setUp({
    rules = 'azerbaijani',
    moderator = 'host',
    deal = 'tablet',
    names = NAMES.slice(0, 12)
  } = {}) {
    await this.tap('home.new');
    await this.choose(`${rules}:shortName`);
    await this.choose(`setup.moderator.${moderator}`);
    if (deal === 'cards') await this.inOptions(() => this.choose('setup.deal.cards'));
    if (moderator === 'tablet')
      await this.page
        .locator('[data-clips="ready"], [data-clips="incomplete"]')
        .waitFor({ state: 'attached' });
    await this.tap('setup.paste');
    await this.page.locator('textarea').fill(names.join('\n'));
    await this.tap(this.page.getByRole('dialog').locator('.main'));
    await this.tap(this.main);
    const anyway = this.button('setup.dealAnyway');
    await anyway.or(this.seat(1)).waitFor();
    if (await anyway.isVisible()) await this.tap(anyway);
    await this.seat(1).waitFor();
  }

  /** Stores a game, and resumes it from the home screen. */
  async sitAt(record) {
    await this.store(record);
    await this.tap(this.main);
    await this.seat(1).waitFor();
  }

  async where() {
    const record = await this.stored();
    // A table that waits for the tablet asks many times a step, and a resume replays the whole game.
    const json = JSON.stringify(record);
    if (this.#resumed?.json !== json) this.#resumed = { json, live: resume(record).live };
    const { live } = this.#resumed;
    const { snapshot } = live.position;
    return {
      record,
      live,
      game: snapshot.context.game,
      step: stepOf(snapshot),
      progress: live.progress
    };
  }

  /** Plays step by step until `done` says so, by default to the last screen. `done` sees every step. */
  async play(done = ({ step }) => step.name === 'cards') {
    for (let steps = 0; steps < 3000; steps++) {
      const at = await this.where();
      if (await done(at)) return at;
      await this.step(at);
    }
    throw new Error('The game does not end');
  }

  /** Does the next thing that the screen asks for. */
  async step(at) {
    const { record, game, step } = at;
    const byTablet = record.moderator === 'tablet';
    const { name } = step;
    const mains = await this.page.locator('.button.main').allInnerTexts();
    const covers = ['home.resume', 'host.showStep', 'stage.asleep'].map((key) => this.t(key));
    if (covers.includes(mains[0])) return this.tap(this.main);
    if (roundAt(at.live)) return answerInRound(this, at);
    // Where there is nothing to tap, the tablet goes on by itself.
    const timed = NARRATED.includes(name) || (step.timed && !step.awaits);
    if (byTablet && (timed || mains.length === 0)) return this.passUntilChange();

    if (name === 'deal' && game.roles.includes(null)) return this.tap('cards.taken');
    if (name === 'deal' || (byTablet && step.prompt === 'whisper')) return this.passRound(at);
    if (name === 'identify')
      return this.pick(
        this.cards.flatMap((role, index) => (role === step.caller ? [index + 1] : []))
      );
    const isJudged = step.prompt === 'pick' && rulesOf(game).callsSeatsByNumber;
    if (isJudged || ['soloSpeech', 'poll', 'sign'].includes(step.prompt)) return this.judge(at);
    if (name === 'firstVote' || name === 'shortlist') return this.firstVote(at);
    if (step.prompt === 'hands') return this.vote(game, this.decide(at));
    if (step.answers) return this.answer(at);
    if (byTablet && name === 'answer') await this.pass(3000);
    if (step.prompt !== 'pick' || !step.awaits) return this.tap(this.main);

    const move = this.decide(at);

    if (name === 'succession') {
      await this.tap('host.chooseMyself');
      return this.tap(this.page.locator(`[data-choice="${move.target}"]`));
    }
    if (move.type === 'catch') await this.tap('pick.sawPeek');
    if (move.type !== 'brew') return this.pick(targetsOf(move), step.nobody);
    if (!step.also) return this.pick([move.cure, move.poison].filter(Boolean), step.nobody);
    if (move[step.also.field]) await this.tap(step.also.offer);
    await this.tap(move.poison ? this.seat(move.poison) : step.nobody);
    await this.tap(this.main);
    if (await this.page.locator('[data-ask-again]').isVisible()) await this.tap(this.main);
  }

  /** Answers a question that comes with a secret. */
  async answer(at) {
    if (at.record.moderator === 'tablet') await this.pass(3000);
    const move = this.decide(at);
    await this.tap(at.step.answers.find((each) => isDeepStrictEqual(each.move, move)).label);
    await this.tap(this.main);
  }

  /** The steps that only a judge has. */
  async judge(at) {
    const { prompt, awaits, upTo, nobody } = at.step;
    if (!awaits) return this.tap(this.main);
    const move = this.decide(at);
    if (prompt === 'poll') {
      const hands = String(Object.values(move).find(Number.isInteger));
      await this.tap(this.page.locator('.pad').getByRole('button', { name: hands, exact: true }));
      return;
    }
    const seats = targetsOf(move);
    for (const seat of seats) await this.tap(this.seat(seat));
    if (prompt === 'pick' && seats.length === 0) await this.tap(nobody);
    else if (prompt === 'soloSpeech' || upTo) await this.tap(this.main);
  }

  decide({ game, step }) {
    this.made.push(this.plan.shift() ?? answer(game, step.awaits, this.draw));
    return this.made.at(-1);
  }

  /** Confirms it too, unless the last tap has made the move. */
  async pick(seats, nobody = 'pick.nobody') {
    const stage = await this.page.locator('.stage').elementHandle();
    for (const seat of seats) await this.tap(this.seat(seat));
    if (seats.length === 0) await this.tap(nobody);
    if (await stage.evaluate(({ isConnected }) => isConnected)) await this.tap(this.main);
    // A handle would keep that game's screens in the heap.
    await stage.dispose();
  }

  /** Records an 'oath', 'left', 'showCard' or 'signal' from a seat's menu. */
  async conduct(seat, kind) {
    await this.tap(this.seat(seat));
    await this.tap(`conduct.${kind}`);
    await this.tap('conduct.confirm');
  }

  /** Holds the card down, and gives what the screen showed meanwhile. */
  async hold(whispered = false) {
    await this.button('look.hold').hover();
    await this.page.mouse.down();
    const shown = this.page.locator('[data-role], [data-secret]').first().locator('..');
    const text = await shown.innerText();
    await this.page.mouse.up();
    // A whisper stays until it closes by itself.
    if (!whispered) await expect(shown).toHaveCount(0);
    return text;
  }

  async look(seat) {
    const whispered = (await this.page.locator('[data-scene="deal"]').count()) === 0;
    await this.tap(this.seat(seat));
    const text = await this.hold(whispered);
    await this.pass(whispered ? 5000 : 2600);
    if (!whispered) await this.tap('look.done');
    await this.seat(seat).waitFor();
    return text;
  }

  async passRound({ game, progress }) {
    const waiting = living(game).filter((seat) => !progress.looks[seat]);
    if (waiting.length > 0 && this.everyoneLooks) return this.look(waiting[0]);
    await this.tap('round.ready');
    if (waiting.length > 0) await this.tap('round.early');
    if (await this.button('sound.heard').isVisible()) await this.tap('sound.heard');
  }

  async firstVote(at) {
    const { game, live } = at;
    const by = floorOf(live.position.snapshot, live);
    if (by && (this.plan.length > 0 ? this.plan[0].type === 'nominate' : game.round === 1)) {
      const others = living(game).filter((seat) => seat !== by);
      const move = this.plan.shift() ?? {
        type: 'nominate',
        by,
        target: others[this.draw(4) - 1] ?? null
      };
      this.made.push(move);
      return this.tap(move.target ? this.seat(move.target) : 'first.pass');
    }
    if (by) return this.tap('day.toSuspects');

    const { seats } = this.decide(at);
    this.made[this.made.length - 1] = { type: 'suspects', seats: seats.toSorted((a, b) => a - b) };
    const pressed = await this.page
      .locator('[data-seat][aria-pressed="true"]')
      .evaluateAll((all) => all.map((seat) => Number(seat.dataset.seat)));
    for (const seat of living(game))
      if (seats.includes(seat) !== pressed.includes(seat)) await this.tap(this.seat(seat));
    await this.tap(this.main);
    if (seats.length === 1) await this.tap(this.page.getByRole('dialog').locator('.main'));
  }

  async vote(game, { tally, sheriff }) {
    const pad = this.page.locator('.pad');
    const hands = (seat) =>
      this.tap(pad.getByRole('button', { name: String(tally[seat] ?? 0), exact: true }));
    const { compulsory, candidates, doubleVoter } = rulesOf(game).ballot(game);
    if (compulsory) {
      for (const seat of candidates) if (await pad.isVisible()) await hands(seat);
    } else {
      for (const seat of Object.keys(tally))
        await this.tap(this.seat(seat)).then(() => hands(seat));
    }
    if (doubleVoter && Object.values(tally).some(Boolean)) {
      await this.tap(this.main);
      await this.tap(sheriff ? this.seat(sheriff) : 'vote.double.nobody');
    }
    await this.tap(this.main);
  }
}
