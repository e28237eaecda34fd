import { readFileSync } from 'node:fs';
import { render } from 'svelte/server';
import drawing from 'virtual:chart';
import { placed, sheetOf } from '../../src/lib/chart/drawing';
import { RULE_SETS } from '../../src/lib/machines/ruleSets';
import { TABLE_CHARTS } from '../../src/lib/chart/tableCharts';
import Poster from './Poster.svelte';

const IDS = RULE_SETS.map(({ id }) => id);

const sheet = (rules: string, folded: readonly string[]) => ({
  rules,
  box: sheetOf(drawing, rules, folded)
});

const nightOf = (rules: string) =>
  placed(drawing, sheetOf(drawing, rules, []))
    .filter(({ box }) => box.parallel)
    .map(({ box }) => ({ rules, box, caption: box.path }));

/** The whole machine is too large to read on a page, so the first picture opens only the nights. */
const PICTURES = {
  'docs/statechart.svg': {
    title: 'The phases of each game, and the night of each',
    rows: [IDS.map((id) => sheet(id, drawing.charts[id]?.phases ?? [])), ...IDS.map(nightOf)]
  },
  'docs/statechart-full.svg': {
    title: 'Every state and transition of the game',
    rows: [IDS.map((id) => sheet(id, []))]
  },
  'docs/statechart-table.svg': {
    title: 'The charts that run a table',
    rows: TABLE_CHARTS.map(({ id }) => [sheet(id, [])])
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
        // A line a state, so that a change to the machine makes a diff that can be read.
        .replace(/\s*(?=<g class="state)/g, '\n')}\n`
    ])
  );
}
