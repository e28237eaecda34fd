// Makes the two kinds of code, on the table's device.
import { isOwn } from '../../engine/capabilities/ownRoles';
import type { Setup } from '../../engine/game';
import { ruleOnCard } from '../../engine/ruleSet';
import { rulesOf } from '../../machines/game/ruleSets';
import type { LookView } from '../../views/holder';
import type { PhoneKey } from '../keys';
import { fingerprint } from './bits';
import { factsBytes, LOOK_BYTES, seal } from './envelope';
import { writeFacts, type Facts } from './facts';
import { listsFor, writeLook } from './look';
import { vocabularyOf, type Vocabulary } from './vocabulary';

/** What the whole table may know, and the key that keeps it from strangers. */
export interface PhoneTable {
  /** The app's own address, with its final slash. */
  readonly site: string;
  readonly tableKey: PhoneKey;
  /** Both times are in milliseconds. The phones forget their keys at `endsAt`. */
  readonly now: number;
  readonly endsAt: number;
  readonly gameId: string;
  readonly setup: Pick<Setup, 'rules' | 'options' | 'customRoles'>;
  readonly names: readonly string[];
}

export interface PhoneSeat {
  /** This is `null` for a player with no phone. */
  readonly key: PhoneKey | null;
  /** With `null`, the phone says that the code has nothing for its player, and keeps what it had. */
  readonly look: LookView | null;
}

const addressOf = ({ site }: PhoneTable, digits: string): string =>
  new URL(`phone/#${digits}`, site).href;

function factsOf({ now, endsAt, gameId, setup, names }: PhoneTable): Facts {
  const [rules, { options }] = [rulesOf(setup), setup];
  const ownRoles = rules.roles
    .filter(({ id }) => isOwn(id))
    .map((role) => ({ ...role, does: ruleOnCard(rules, role, options) }));
  return { madeAt: now, endsAt, game: fingerprint(gameId), options, names, ownRoles };
}

/** `messageKeys` gives every key of the catalogue. */
export function codeWriter(messageKeys: () => readonly string[]) {
  const vocabularyFor = ({ setup }: PhoneTable): Vocabulary =>
    vocabularyOf(rulesOf({ rules: setup.rules }), messageKeys());

  const sharedFacts = (table: PhoneTable): ReturnType<typeof writeFacts> =>
    writeFacts(factsOf(table), vocabularyFor(table), factsBytes(table.names.length, false));

  /** The address that gives one phone its key and its player's look. Whoever sees it can read both. */
  async function linkAddress(table: PhoneTable, key: PhoneKey, look: LookView): Promise<string> {
    const [vocabulary, facts, players] = [vocabularyFor(table), factsOf(table), table.names.length];
    const digits = await seal({
      players,
      tableKey: table.tableKey,
      link: { seat: look.seat, key },
      facts: writeFacts(facts, vocabulary, factsBytes(players, true)).bytes,
      slots: [{ key, look: writeLook(look, listsFor(vocabulary, facts), LOOK_BYTES) }]
    });
    return addressOf(table, digits);
  }

  /** The address that the whole table may see. It takes one entry for each seat, in order. */
  async function tableAddress(table: PhoneTable, seats: readonly PhoneSeat[]): Promise<string> {
    if (seats.length !== table.names.length) throw new RangeError('A code needs every seat');
    const lists = listsFor(vocabularyFor(table), factsOf(table));
    const digits = await seal({
      players: seats.length,
      tableKey: table.tableKey,
      link: null,
      facts: sharedFacts(table).bytes,
      slots: seats.map(({ key, look }) =>
        key ? { key, look: writeLook(look, lists, LOOK_BYTES) } : null
      )
    });
    return addressOf(table, digits);
  }

  /** Whether the table's own roles have more text than its code holds. This depends on no secret. */
  const shortensOwnRoles = (table: PhoneTable): boolean => sharedFacts(table).shortensOwnRoles;

  return { linkAddress, tableAddress, shortensOwnRoles };
}
