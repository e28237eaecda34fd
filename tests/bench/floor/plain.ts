// The least that a host could play from: no typeface, picture or animation.
import { resume } from '../../../src/lib/record/liveGame';
import { tableView } from '../../../src/lib/views/table';

export const BARE_HOME = { styles: '', markup: '<button data-resume hidden>Resume</button>' };

/** Each seat's number and name in a ring, with the dead struck out, round a clock and a button. */
export function plainTable(game) {
  const { seats } = tableView(resume(game).live);
  const ring = seats.map(({ seat, name, dead }) => {
    const angle = (2 * Math.PI * seat) / seats.length;
    const place = `left:${50 + 45 * Math.sin(angle)}%;top:${50 - 45 * Math.cos(angle)}%`;
    return `<button style="${place}">${seat} ${dead ? `<s>${name}</s>` : name}</button>`;
  });
  return {
    styles: 'body>*{position:absolute;left:50%;top:50%;translate:-50% -50%}',
    markup: `<main><p role="timer">0:00</p><button>Next</button></main>${ring.join('')}`
  };
}
