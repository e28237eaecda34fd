import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** Our emblems, and the pictures of game-icons.net that draw them. */
const PICTURES = {
  don: 'fedora',
  wolf: 'wolf-head',
  mafioso: 'revolver',
  commissar: 'law-star',
  mayor: 'capitol',
  kamikaze: 'unlit-bomb',
  traitor: 'duality-mask',
  maniac: 'meat-cleaver',
  mafia: 'fedora',
  doctor: 'medical-pack',
  officer: 'police-badge',
  cupid: 'cupidon-arrow',
  child: 'bear-face',
  citizen: 'house',
  clan: 'fedora',
  vice: 'star-medal',
  ward: 'checked-shield',
  lover: 'hearts',
  grave: 'tombstone',
  moon: 'night-sleep',
  unknown: 'domino-mask',
  laurels: 'laurels'
};

const ID = 'virtual:emblems';

/** Takes just these paths out of a set of thousands, at build time. */
export function emblems(): Plugin {
  return {
    name: 'emblems',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
      const { icons }: { icons: Record<string, { body: string }> } = JSON.parse(
        readFileSync(file, 'utf8')
      );
      const paths = Object.entries(PICTURES).map(([emblem, picture]) => [
        emblem,
        icons[picture]?.body.match(/ d="([^"]+)"/)?.[1] ??
          this.error(`There is no picture "${picture}"`)
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(paths))}`;
    }
  };
}
