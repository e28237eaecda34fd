// "How to play" for one deck and its house rules.
import { NIGHT_TOLD, type LessonPart, type Syllabus } from '../../../engine/capabilities/teaching';
import { idsOf, playsFor, type Role } from '../../../engine/cards';
import { say, type Line } from '../../../engine/line';
import type { Key } from '../../../messages/keys';
import { roleCalled } from '../roles/cards';
import { rolesIn } from '../rules/deck';
import { ENDINGS } from '../rules/end';
import type { Names, RoleId } from '../rules/facts';
import { word } from '../words';

/** This keeps a large deck's lesson short. The other roles are shown, and not told. */
const MOST_TOLD = 6;

/** Gives each role's line, with those that the whole table most needs first. */
const powers = ({ options, way }: Syllabus<Names>): Record<RoleId, Key | false> => ({
  seer: word(options.seerSees === 'role' ? 'say.how.investigate' : 'say.how.seesWolf'),
  witch: word('say.how.brew'),
  hunter: word('say.how.lastShot'),
  cupid: word('say.how.pairBound'),
  girl: way === 'called' && word('say.how.spies'),
  thief: word('say.how.steals'),
  father: word('say.how.bites'),
  angel: word('say.how.angel'),
  piper: word('say.how.charms'),
  whitewolf: word('say.how.betrays'),
  bigwolf: word('say.how.attacksTwice'),
  wildchild: word('say.how.mayTurn'),
  hound: word('say.how.choosesSide'),
  defender: word('say.how.save'),
  elder: options.elderRevenge
    ? word('say.how.revenge')
    : options.elderLives > 1 && word('say.how.vest'),
  idiot: word('say.how.spared'),
  tamer: word('say.how.growls'),
  fox: word('say.how.sniffs'),
  raven: word('say.how.addsVotes'),
  knight: word('say.how.rusts'),
  innocent: word('say.how.shown'),
  sister: word('say.how.sisters'),
  brother: word('say.how.brothers'),
  // These two are told with the day and with the night.
  scapegoat: false,
  werewolf: false,
  villager: word('say.how.plain')
});

const telling = (key: Key, roles: readonly Role[]): Line[] =>
  roles.length > 0 ? [{ say: key, roles }] : [];

function rolesPart(syllabus: Syllabus<Names>): LessonPart {
  const words = powers(syllabus);
  const held = idsOf(words).filter((id) => syllabus.deck[id] && words[id]);
  // The line that points to the other roles takes the last place.
  const told = held.length > MOST_TOLD ? held.slice(0, MOST_TOLD - 1) : held;
  const lines = told.flatMap((id) => {
    const key = words[id];
    const role = roleCalled(id);
    // The line for a set of cards names them itself, in the plural.
    return key && (role.copies ?? 1) === 1 ? telling(key, [role]) : say(key);
  });
  return {
    title: 'how.roles',
    roles: held.map(roleCalled),
    lines: [...lines, ...say(told.length < held.length && word('say.how.more'))]
  };
}

function dayPart({ deck, options }: Syllabus<Names>): LessonPart {
  const hasSheriff = options.sheriff !== 'none';
  const scapegoat = deck.scapegoat ? [roleCalled('scapegoat')] : [];
  const tie = word(hasSheriff ? 'say.how.tie.sheriff' : 'say.how.tie.revote');
  return {
    title: 'how.day',
    roles: scapegoat,
    lines: [
      ...say(word('say.how.day'), word('say.how.vote'), hasSheriff && word('say.how.sheriff')),
      ...say(tie),
      ...telling(word('say.how.tie.scapegoat'), scapegoat),
      ...say(word(options.reveal ? 'say.how.reveal.always' : 'say.how.reveal.never'))
    ]
  };
}

export function lesson(syllabus: Syllabus<Names>): LessonPart[] {
  const { deck, way } = syllabus;
  const roles = rolesIn(deck).map(roleCalled);
  const loners = roles.filter((role) => playsFor(role, ENDINGS) !== role.side.id);
  const parts: LessonPart[] = [
    {
      title: 'how.sides',
      roles,
      lines: [
        ...say('say.how.secret', word('say.how.wolves'), word('say.how.village')),
        ...telling(word('say.how.loner'), loners),
        ...say(!!deck.cupid && word('say.how.loversWin'))
      ]
    },
    {
      title: 'how.night',
      roles: roles.filter(({ side }) => side.id === 'wolves'),
      lines: say(NIGHT_TOLD[way], word('say.how.hunt'))
    },
    rolesPart(syllabus),
    dayPart(syllabus)
  ];
  return parts.filter(({ lines }) => lines.length > 0);
}
