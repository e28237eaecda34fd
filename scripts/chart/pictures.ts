import { readFileSync } from 'node:fs';
import { render } from 'svelte/server';
import whole from 'virtual:chart';
import { demoSetup } from '../../src/lib/chart/demo';
import { dealtRegions, shapeOf, withRegions } from '../../src/lib/chart/regions';
import { seeded } from '../../src/lib/engine/chance';
import { machineFor } from '../../src/lib/machines/game';
import { gameMachine } from '../../src/lib/machines/game/wholeChart';
import { placed, sheetOf, type Drawing } from '../../src/lib/chart/drawing';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { TABLE_CHARTS } from '../../src/lib/chart/tableCharts';
import Poster from './Poster.svelte';

const IDS = RULE_SETS.map(({ id }) => id);

const regionsOf = (machine: typeof gameMachine, id: string) =>
  dealtRegions(machine.root).filter(({ path }) => path[0] === id);

const usualDeck = (id: string): Drawing =>
  withRegions(whole, regionsOf(machineFor(demoSetup(id, seeded(0))), id));

/** A night with every role would be too wide to read, and most of its regions are alike. */
const oneOfEachShape = (id: string): Drawing =>
  withRegions(
    whole,
    regionsOf(gameMachine, id).filter(
      (region, index, all) => all.findIndex((other) => shapeOf(other) === shapeOf(region)) === index
    )
  );

const sheet = (drawing: Drawing, rules: string, folded: readonly string[] = []) => ({
  rules,
  drawing,
  box: sheetOf(drawing, rules, folded)
});

function nightOf(rules: string) {
  const drawing = usualDeck(rules);
  return placed(drawing, sheetOf(drawing, rules, []))
    .filter(({ box }) => box.parallel)
    .map(({ box }) => ({ rules, drawing, box, caption: box.path }));
}

/** The whole machine is too large to read on a page, so the first picture opens only the nights. */
const PICTURES = {
  'docs/code/statechart.svg': {
    title: 'The phases of each game, and the night of each',
    rows: IDS.flatMap((id) => [[sheet(whole, id, whole.charts[id]?.phases)], nightOf(id)])
  },
  'docs/code/statechart-full.svg': {
    title: 'Every state and transition of the game',
    rows: [IDS.map((id) => sheet(oneOfEachShape(id), id))]
  },
  'docs/code/statechart-table.svg': {
    title: 'The charts that run a table',
    rows: TABLE_CHARTS.map(({ id }) => [sheet(whole, id)])
  }
};

const STYLES = new URL('../../src/lib/ui/chart/diagram.css', import.meta.url);

/** The pictures in docs/ as they should be now, by path. They are drawn by the page's own components. */
export function pictures(): Record<string, string> {
  const styles = readFileSync(STYLES, 'utf8')
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ');
  return Object.fromEntries(
    Object.entries(PICTURES).map(([path, props]) => [
      path,
      `${render(Poster, { props })
        .body.replace(/<!--.*?-->/g, '')
        .replace('</title>', `</title><style>${styles}</style>`)
        // Each state gets its own line, so that a change to the machine makes a readable diff.
        .replace(/\s*(?=<g class="state)/g, '\n')}\n`
    ])
  );
}
