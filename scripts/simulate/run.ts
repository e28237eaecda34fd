import { writeFileSync } from 'node:fs';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { checkedGame } from './checked';
import { STATES, Trail, TRANSITIONS } from '../../src/lib/simulation/model';
import type { Options } from './options';

/** One bug fails many games, and a few of them are enough to find it by. */
const MAX_FAILURES = 10;
const PROGRESS_LINES = 20;

const figure = (count: number): string => count.toLocaleString('en');

function counter(title: string, kinds: readonly string[]) {
  const counts = new Map(kinds.map((kind) => [kind, 0]));
  return {
    add: (kind: string) => counts.set(kind, (counts.get(kind) ?? 0) + 1),
    lines: () => [
      `${title}:`,
      ...[...counts].map(([kind, count]) => `  ${kind.padEnd(22)}${figure(count).padStart(10)}`)
    ]
  };
}

const coverage = (what: string, all: number, missed: readonly string[]): string[] => [
  `${what}: ${all - missed.length} of ${all}`,
  ...missed.map((name) => `  missed ${name}`)
];

/** Plays the games, reports on them, and gives the exit status. */
export function simulate({ games, seed: first, failures: file }: Options): number {
  const trail = new Trail();
  const endings = counter(
    'Endings',
    RULE_SETS.flatMap((rules) => rules.endings.map(({ id }) => id))
  );
  const deaths = counter(
    'Deaths',
    RULE_SETS.flatMap(({ causes }) => Object.keys(causes))
  );
  const news = counter(
    'News',
    RULE_SETS.flatMap((rules) => rules.news)
  );
  const failures: object[] = [];
  const started = performance.now();
  const seconds = (): string => ((performance.now() - started) / 1000).toFixed(1);
  let [played, events] = [0, 0];

  while (played < games && failures.length < MAX_FAILURES) {
    const seed = first + played++;
    const { game, record, failure, ...checked } = checkedGame(seed, trail);
    events += checked.events;
    if (game.result) endings.add(game.result.side);
    for (const { cause } of game.deaths) deaths.add(cause);
    for (const { kind } of game.news) news.add(kind);
    if (failure) {
      console.error(`Seed ${seed} failed. ${failure}`);
      failures.push({ title: failure, seed, ...record });
      // Each failure is written at once, so that a long run can be stopped without losing it.
      writeFileSync(file, `${JSON.stringify(failures, null, 2)}\n`);
    }
    if (played % Math.max(100, Math.ceil(games / PROGRESS_LINES)) === 0)
      console.error(`${figure(played)} of ${figure(games)} games, ${seconds()} s`);
  }

  const missed = trail.missed();
  const report = [
    `Games: ${figure(played)} (seeds ${first} to ${first + played - 1}), in ${seconds()} s`,
    `Events: ${figure(events)}`,
    ...coverage('States', STATES.length, missed.states),
    ...coverage('Transitions', TRANSITIONS.length, missed.transitions),
    ...[endings, deaths, news].flatMap(({ lines }) => lines()),
    `Failures: ${failures.length}`,
    ...(failures.length > 0 ? [`See where they stand with: npm run replay -- ${file}`] : [])
  ];
  console.log(report.join('\n'));
  return failures.length > 0 ? 1 : 0;
}
