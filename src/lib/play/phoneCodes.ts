// Makes the addresses that phones scan. It is loaded only when a code is shown.
import { linkAddress, shortensOwnRoles, tableAddress, type PhoneTable } from '../phones/addresses';
import type { LiveGame } from '../record/liveGame';
import { ownerAt } from '../flow/phones/owners';
import { gameAt } from '../record/position';
import { storedPhones, type StoredPhones } from '../storage/phones';
import type { LookView } from '../views/holder';
import { looksInCode } from '../views/phones';

export interface Code {
  readonly address: string;
  /** The table's own roles have more text than the code holds. That depends on no secret. */
  readonly shortensOwnRoles?: boolean;
}

function tonight(live: LiveGame, site: string): { table: PhoneTable; keys: StoredPhones['keys'] } {
  const phones = storedPhones();
  if (!phones) throw new Error('The keys have been deleted');
  const { tableKey, endsAt, keys } = phones;
  const { rules, options, customRoles } = gameAt(live.position);
  const names = live.record.players.map(({ name }) => name);
  const setup = { rules, options, customRoles };
  const table = { site, tableKey, now: Date.now(), endsAt, gameId: live.record.id, setup, names };
  return { table, keys };
}

export async function codeForTable(live: LiveGame, site: string): Promise<Code> {
  const { table, keys } = tonight(live, site);
  const seats = looksInCode(live).map((look, index) => ({
    key: keys[ownerAt(live, index + 1)] ?? null,
    look
  }));
  return { address: await tableAddress(table, seats), shortensOwnRoles: shortensOwnRoles(table) };
}

export async function codeForLink(
  live: LiveGame,
  site: string,
  key: string,
  look: LookView
): Promise<Code> {
  return { address: await linkAddress(tonight(live, site).table, key, look) };
}
