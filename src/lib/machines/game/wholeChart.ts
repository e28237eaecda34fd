import { CHARTS, machineOf } from '.';

/** Every game, with every role in its box: for the docs, the chart page and coverage. No table builds it. */
export const gameMachine = machineOf(CHARTS.map(({ id, chart }) => ({ id, state: chart.state })));
