// To add a game, add a line here.
export { azerbaijani } from './azerbaijani';
export { classic } from './classic';
export { sport } from './sport';
export { werewolf } from './werewolf';
