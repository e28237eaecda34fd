// The list of games: a line each.
export { azerbaijani } from './azerbaijani';
export { classic } from './classic';
export { sport } from './sport';
