import { idsOf } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import type { Caller, Game, RoleId } from '../rules/facts';
import { cardAt, hasPowers } from '../rules/village';
import type { Definition } from './role';
import { cupid } from './village/cupid';
import { defender } from './village/defender';
import { elder } from './village/elder';
import { fox } from './village/fox';
import { girl } from './village/girl';
import { hunter } from './village/hunter';
import { idiot } from './village/idiot';
import { innocent } from './village/innocent';
import { knight } from './village/knight';
import { raven } from './village/raven';
import { scapegoat } from './village/scapegoat';
import { seer } from './village/seer';
import { brother, sister } from './village/siblings';
import { tamer } from './village/tamer';
import { villager } from './village/villager';
import { witch } from './village/witch';
import { angel } from './wildcards/angel';
import { hound } from './wildcards/hound';
import { piper } from './wildcards/piper';
import { thief } from './wildcards/thief';
import { wildchild } from './wildcards/wildchild';
import { bigwolf } from './wolves/bigwolf';
import { father } from './wolves/father';
import { werewolf } from './wolves/werewolf';
import { whitewolf } from './wolves/whitewolf';

/** The base game's eight roles come first. */
export const LIBRARY: Readonly<Record<RoleId, Definition>> = {
  werewolf,
  villager,
  seer,
  witch,
  hunter,
  cupid,
  girl,
  thief,
  innocent,
  defender,
  elder,
  scapegoat,
  idiot,
  fox,
  tamer,
  raven,
  knight,
  sister,
  brother,
  wildchild,
  hound,
  angel,
  piper,
  father,
  bigwolf,
  whitewolf
};

export const ROLE_IDS = idsOf(LIBRARY);

export const DEFINITIONS = Object.values(LIBRARY);

export const WAKING_ORDER: readonly Caller[] = [
  'thief',
  'hound',
  'cupid',
  'seer',
  'fox',
  'lovers',
  'sister',
  'brother',
  'wildchild',
  'raven',
  'defender',
  'werewolf',
  'father',
  'whitewolf',
  'bigwolf',
  'witch',
  'piper',
  'charmed'
];

export const isRole = (id: string): id is RoleId => Object.hasOwn(LIBRARY, id);

/** Gives what a player's card does for them, which is nothing once they have lost their powers. */
export const powersAt = (game: Game, seat: Seat): Definition | undefined =>
  hasPowers(game, seat) ? LIBRARY[cardAt(game, seat)] : undefined;
