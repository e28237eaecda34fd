// "How to play", made from the roles' traits, so that a table's own roles are told like the library's.
import type { Role } from '../../../engine/cards';
import { say, type Line } from '../../../engine/line';
import { NIGHT_TOLD, type LessonPart, type Syllabus } from '../../../engine/capabilities/teaching';
import type { Key } from '../../../messages/keys';
import { ABILITIES, ABILITY_IDS } from '../abilities';
import { wordsFor } from '../abilities/ability';
import { idsIn } from '../rules/cards';
import type { Names } from '../rules/facts';
import type { RoleId } from '../roles/library';
import { roleCalled } from '../roles/roleCards';
import { traitsOf } from '../roles/roles';
import type { Traits } from '../roles/traits';
import { word } from '../words';

/** These limits keep a large deck's lesson short. The rest is shown, and not said. */
const MOST_POWERS = 5;
const MOST_NAMED = 3;

type Test = (traits: Traits, id: RoleId) => boolean;

type Power = [rank: number, says: Key, isHeldBy: Test];

/** Those that the whole table most needs to know come first. The abilities have the ranks that are missing here. */
function powers({ options, way }: Syllabus<Names>): Power[] {
  const abilities = ABILITY_IDS.flatMap((id): Power[] => {
    const { lesson } = ABILITIES[id].help;
    // The Maniac is told of with the sides.
    const isHeldBy: Test = ({ ability, side }) => ability === id && side !== 'maniac';
    return lesson ? [[lesson.rank, wordsFor(lesson.says, options), isHeldBy]] : [];
  });
  const others: Power[] = [
    [9, word('say.how.lastShot'), ({ lastShot }) => !!lastShot],
    [10, word('say.how.peek'), (_, id) => id === 'child' && way === 'called'],
    [11, word('say.how.seems'), ({ seems }) => !!seems],
    [12, word('say.how.immune'), ({ immune }) => !!immune],
    [12, word('say.how.vest'), ({ vest, immune }) => !!vest && !immune],
    [12, word('say.how.backfires'), ({ ability, backfires }) => ability === 'kill' && !!backfires],
    [15, word('say.how.meets'), ({ meets }) => !!meets],
    [17, word('say.how.plain'), (_, id) => id === 'citizen']
  ];
  return [...abilities, ...others].sort(([one], [other]) => one - other);
}

function day({ options: { majority, tie, reveal } }: Syllabus<Names>): Line[] {
  const ties = {
    nobody: word('say.how.tie.nobody'),
    revote: word('say.how.tie.revote'),
    // The tied can't each have more than half.
    all: word(majority ? 'say.how.tie.nobody' : 'say.how.tie.all')
  };
  const cards = {
    day: word('say.how.reveal.day'),
    always: word('say.how.reveal.always'),
    never: word('say.how.reveal.never')
  };
  return say(
    word('say.how.day'),
    word('say.how.vote'),
    majority && word('say.how.majority'),
    ties[tie],
    cards[reveal]
  );
}

export function lesson(syllabus: Syllabus<Names>): LessonPart[] {
  const { deck, options, way } = syllabus;
  const those = (test: Test): Role[] =>
    idsIn(syllabus)
      .filter((id) => deck[id] && test(traitsOf(syllabus, id), id))
      .map((id) => roleCalled(syllabus, id));
  const onSide = (id: Traits['side']): Role[] => those(({ side }) => side === id);
  /** Half a list would mislead, so one that is too long is left to the screen. */
  const telling = (key: Key, roles: Role[]): Line[] =>
    roles.length > 0 && roles.length <= MOST_NAMED ? [{ say: key, roles }] : [];

  const mafia = onSide('mafia');
  const held = powers(syllabus).filter(([, , test]) => those(test).length > 0);
  const short = held.flatMap(([, key, test]) => telling(key, those(test)));
  // The line that points to the other roles takes the last place.
  const told = held.length > MOST_POWERS ? short.slice(0, MOST_POWERS - 1) : short;
  const parts: LessonPart[] = [
    {
      title: 'how.sides',
      roles: those(() => true),
      lines: [
        ...say(
          'say.how.secret',
          word(options.playOn ? 'say.how.mafiaPlayOn' : 'say.how.mafia'),
          word('say.how.town')
        ),
        ...telling(word('say.how.maniac'), onSide('maniac')),
        ...telling(word('say.how.jester'), onSide('jester')),
        ...telling('say.how.neutral', onSide('neutral')),
        ...say(options.loversWin && !!deck.cupid && word('say.how.loversWin'))
      ]
    },
    {
      title: 'how.night',
      roles: mafia,
      lines: [
        ...say(
          NIGHT_TOLD[way],
          word(options.firstNight === 'meeting' ? 'say.how.attackLater' : 'say.how.attack')
        ),
        ...telling(
          word('say.how.family'),
          mafia.filter(({ id }) => id !== 'mafia')
        )
      ]
    },
    {
      title: 'how.roles',
      roles: those((traits, id) => held.some(([, , test]) => test(traits, id))),
      lines: [...told, ...say(told.length < held.length && word('say.how.more'))]
    },
    { title: 'how.day', roles: [], lines: day(syllabus) }
  ];
  return parts.filter(({ lines }) => lines.length > 0);
}
