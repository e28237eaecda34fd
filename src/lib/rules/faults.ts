export type FaultCode =
  // A move
  | 'noSuchSeat'
  | 'dead'
  | 'notDead'
  | 'notAllowed'
  | 'repeatedSeat'
  | 'alreadyNominated'
  | 'votesMissing'
  | 'votesTooMany'
  | 'noChild'
  | 'noOaths'
  | 'wrongCount'
  | 'notAwaited'
  | 'gameOver'
  | 'unknownMove'
  | 'badMove'
  // A deck
  | 'tableSize'
  | 'foreignRole'
  | 'wrongDeck'
  | 'noMafia'
  | 'tooManyCards'
  | 'alreadyWon'
  // A record
  | 'notRecord'
  | 'badField'
  | 'newerFormat'
  | 'unknownRules'
  | 'unknownOption'
  | 'blankName'
  | 'repeatedName'
  | 'notDealt'
  | 'tooManyMoves'
  | 'tooDeep'
  | 'repeatedId'
  | 'newerHere'
  // A file
  | 'fileTooBig'
  | 'fileEmpty'
  | 'notJson'
  | 'notText'
  | 'unreadable';

/** Why something is refused. The message catalogue puts it in words, as `fault.<code>`. */
export interface Fault {
  readonly code: FaultCode;
  readonly values: Readonly<Record<string, string | number>>;
}

export const fault = (code: FaultCode, values: Fault['values'] = {}): Fault => ({ code, values });
