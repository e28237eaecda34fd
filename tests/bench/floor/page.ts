// The least that any page could do: no framework, no words, no sound, no pictures, no second window.
import { openDB } from 'idb';

const database = openDB('mafia-moderator');
const [main, table] = ['button', 'section'].map((tag) => document.querySelector(tag));

function draw(seats, step) {
  if (table.children.length === 0) table.innerHTML = '<p></p>'.repeat(seats.length);
  for (const [index, { name, dead }] of seats.entries()) {
    const seat = table.children[index];
    if (seat.textContent !== name) seat.textContent = name;
    seat.classList.toggle('out', dead);
  }
  main.textContent = step;
}

/** A move is on disk before its result shows. */
async function save(row) {
  const transaction = (await database).transaction('games', 'readwrite', { durability: 'strict' });
  await Promise.all([transaction.store.put(row), transaction.done]);
}

/** The record is the truth, so a resume replays it through the rules. */
async function offerResume() {
  const rules = import('./rules');
  const [row] = await (await database).getAll('games');
  main.onclick = async () => {
    const { seats, scene } = (await rules).tableOf(row.record);
    draw(seats, scene);
    main.setAttribute('role', 'timer');
  };
  main.dataset.resume = '';
}

/** Each tap is a move that has been worked out already. It changes one seat and the step's words. */
async function takeTaps() {
  const [row] = await (await database).getAll('games');
  const seats = row.record.players.map(({ name }) => ({ name, dead: false }));
  let taps = 0;
  draw(seats, 'Step');
  main.onclick = async () => {
    main.dataset.saving = 'true';
    await save(row);
    const seat = seats[++taps % seats.length];
    seat.dead = !seat.dead;
    draw(seats, `Step ${taps}`);
    main.dataset.saving = 'false';
  };
}

void (location.search === '?taps' ? takeTaps() : offerResume());
