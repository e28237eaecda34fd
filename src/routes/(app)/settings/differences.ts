// Lists where two copies of a game disagree. Cards and moves are shown only if both copies are over.
import type { Roster } from '$lib/club/people/people';
import { todaysNames } from '$lib/club/spelling';
import { endingIn, roleIn } from '$lib/engine/ruleSet';
import { rulesOf } from '$lib/machines/game/ruleSets';
import { t } from '$lib/messages/index.svelte';
import { pointsText, sheetLines } from '$lib/messages/text/points';
import { doneText, nameInText, optionText, phaseName, roleName } from '$lib/messages/text/words';
import { resume } from '$lib/record/liveGame';
import { asSaved, type GameRecord } from '$lib/record/record';
import { readMoves, replayRecord } from '$lib/record/standing';
import { isSame } from '$lib/record/versions/edits';
import { finishedOf } from '$lib/tournament/played';
import { pastMove } from '$lib/views/whatWasDone';

type Line = readonly [what: string, value: string];
export type Difference = readonly [what: string, here: string, there: string];

export const isOver = ({ status }: GameRecord): boolean => status === 'finished';

function publicLines(record: GameRecord): Line[] {
  const rules = rulesOf(record);
  return [
    [t('difference.status'), t(`import.${record.status ?? 'playing'}`)],
    [t('setup.rules'), t(rules.name)],
    ...Object.entries(rules.options).map(([id, option]): Line => [
      t(option.name),
      optionText(option, record.options[id])
    ])
  ];
}

function resultLines(record: GameRecord): Line[] {
  const rules = rulesOf(record);
  const game = rules.scoring && finishedOf(record);
  const finished = game && 'finished' in game ? game.finished : null;
  const ending = endingIn(rules, finished?.sheet.side ?? record.outcome?.result.side);
  return [
    [t('protocol.result'), ending ? t(ending.name) : '–'],
    ...(finished ? sheetLines(rules, finished.sheet) : []),
    [t('difference.moves'), String(record.moves.length)]
  ];
}

function seatLines(record: GameRecord, names: readonly string[], withCards: boolean): Line[] {
  const rules = rulesOf(record);
  return record.players.map((player, index) => {
    const seat = index + 1;
    const role = roleIn(rules, player.role);
    const verdicts = rules.scoring ? [record.awards?.[seat], record.penalties?.[seat]] : [];
    const secrets = [
      role ? roleName(role) : [],
      verdicts.flatMap((each) => (each ? pointsText(each) : []))
    ];
    return [
      t('common.seat', { seat }),
      [nameInText(names[index] ?? ''), ...(withCards ? secrets.flat() : [])].join(' · ')
    ];
  });
}

function moveText(record: GameRecord, index: number): string {
  const { position } = replayRecord(record);
  if (index >= position.moves.length) return '–';
  const { done, ...when } = pastMove({ ...resume(asSaved(record, '', '')).live, position }, index);
  return `${phaseName(when)}: ${doneText(done, record.players)}`;
}

/** The first move at which two games part. Where their words are alike, as for two counts of one vote, it is given as it is stored. */
function firstOtherMove(here: GameRecord, there: GameRecord): Difference[] {
  const [ours, theirs] = [readMoves(here).moves, readMoves(there).moves];
  if (ours.length === 0 || theirs.length === 0) return [];
  const index = [...ours, undefined].findIndex((move, at) => !isSame(move, theirs[at]));
  if (index < 0) return [];
  const what = t('difference.move', { move: index + 1 });
  const [one, other] = [moveText(here, index), moveText(there, index)];
  const stored = (move: object | undefined): string =>
    JSON.stringify({ ...move, type: undefined })
      .replace(/[{}"]/g, '')
      .replaceAll(',', ', ');
  return [
    one === other
      ? [what, `${one} (${stored(ours[index])})`, `${other} (${stored(theirs[index])})`]
      : [what, one, other]
  ];
}

export function differencesOf(here: GameRecord, there: GameRecord, people: Roster): Difference[] {
  const areOver = isOver(here) && isOver(there);
  function linesOf(record: GameRecord): Map<string, string> {
    const today = todaysNames(record.players, people);
    // Where the copies differ in a name, today's spelling would hide that.
    const names = record.players.map(({ name }, at) =>
      here.players[at]?.name === there.players[at]?.name ? (today[at] ?? name) : name
    );
    return new Map([
      ...publicLines(record),
      ...(areOver ? resultLines(record) : []),
      ...seatLines(record, names, areOver)
    ]);
  }
  const [ours, theirs] = [linesOf(here), linesOf(there)];
  return [
    ...[...new Set([...ours.keys(), ...theirs.keys()])]
      .map((what): Difference => [what, ours.get(what) ?? '–', theirs.get(what) ?? '–'])
      .filter(([, one, other]) => one !== other),
    ...(areOver ? firstOtherMove(here, there) : [])
  ];
}
