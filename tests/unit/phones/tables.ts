import { ownerAt } from '../../../src/lib/flow/phones/owners';
import { resume } from '../../../src/lib/record/liveGame';
import { savedGame } from '../../helpers/games';
import { Room } from '../table/room';

/** A device that phones could reach, whose keys outlast its windows. */
export function roomWithPhones(record) {
  const room = new Room(record);
  let made = 0;
  room.kept = null;
  room.phones = {
    canBeUsed: () => true,
    newKey: () => `secret-key-${++made}`,
    recall: () => room.kept,
    keep: (phones) => void (room.kept = phones)
  };
  return room;
}

/** A table at which the players at these seats linked their phones in an earlier game. */
export async function atTableWithPhones(fields, linked, prepare = (room) => room) {
  const record = savedGame(fields);
  const room = prepare(roomWithPhones(record));
  const { live } = resume(room.stored());
  const seats = linked === 'all' ? record.players.map((_, index) => index + 1) : linked;
  const keys = seats.map((seat) => [ownerAt(live, seat), room.phones.newKey()]);
  room.kept = { tableKey: room.phones.newKey(), keys: Object.fromEntries(keys) };
  const table = room.window();
  await table.open();
  return { room, table };
}

/** Takes a look at a card, until it may be closed. */
export async function readCard(table, event) {
  await table.tap(event, 'press');
  await table.room.pass(3000);
}
