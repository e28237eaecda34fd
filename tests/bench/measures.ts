// The measures that are taken with no slowdown.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { seeded } from '../../src/lib/engine/chance';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { randomSetup } from '../../src/lib/simulation/random';
import { NAMES } from '../helpers/games';
import { Table } from '../browser/helpers/table';
import { timeTo } from './rig';

/** The bytes of JavaScript's heap in a snapshot, which follows a garbage collection, less those of compiled code. */
async function heapSize(devTools) {
  let json = '';
  const take = ({ chunk }) => (json += chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', take);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', take);
  const { snapshot, nodes } = JSON.parse(json);
  const {
    node_fields: fields,
    node_types: [types]
  } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!['code', 'native'].includes(types[nodes[at]]))
      bytes += nodes[at + fields.indexOf('self_size')];
  return bytes;
}

/** The heap after ten games in one page, against after one, in per cent.  */
export async function heapGrowth(context, site) {
  await context.clock.install();
  const table = new Table(await context.newPage(), site);
  const devTools = await context.newCDPSession(table.page);
  table.everyoneLooks = false;
  await table.open();
  await table.setUp({ names: NAMES.slice(0, 8) });
  const heaps = [];
  while (heaps.length < 10) {
    await table.play();
    await table.tap('end.rematch');
    await table.tap('setup.start');
    await table.button('round.ready').waitFor();
    heaps.push([0, 9].includes(heaps.length) && (await heapSize(devTools)));
  }
  return (heaps[9] / heaps[0] - 1) * 100;
}

/** From opening set-up, with the worker cold, to the last of its figures. */
export async function balance(context, site) {
  const draft = JSON.stringify({ rules: 'classic', names: NAMES });
  await context.addInitScript(
    `localStorage.setItem('mafia-moderator.draft', ${JSON.stringify(draft)})`
  );
  return timeTo(await context.newPage(), `${site.url}setup/`, '[data-balance="done"]');
}

const games = new Map();

/** Decks, own roles and house rules are all by chance, so nearly every game has a chart of its own. */
export const replayCommand = (rules) => () => {
  if (!games.has(rules))
    games.set(
      rules,
      Array.from({ length: 2000 }, (_, seed) => {
        const draw = seeded(seed);
        return asRecord([...randomGame(randomSetup(rules, 20, draw), draw)].at(-1));
      })
    );
  mkdirSync('.cache', { recursive: true });
  writeFileSync('.cache/games.json', JSON.stringify(games.get(rules)));
  const start = performance.now();
  execFileSync(process.execPath, ['dist/cli/main.js', 'replay', '.cache/games.json'], {
    stdio: 'ignore'
  });
  return performance.now() - start;
};
