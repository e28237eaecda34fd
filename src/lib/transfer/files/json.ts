// `JSON.parse` builds a whole text before anything can be counted, and every browser words its
// errors differently, in English and often with no place. So a file is checked here first.
import { printParseErrorCode, visit, type JSONPath, type JSONVisitor } from 'jsonc-parser';
import { fault, type Fault } from '../../engine/faults';
import { quote } from '../../record/moves';

/** A file reaches its limit in bytes before any of these, if the app wrote it. */
export const LIMITS = { depth: 1000, containers: 3_000_000, games: 200_000, values: 1_000_000 };

/** The text of one value, and how many values it holds, itself included. */
export interface Part {
  readonly text: string;
  readonly values: number;
}

export class Unreadable extends Error {
  constructor(readonly fault: Fault) {
    super(fault.says);
  }
}

/** A backup's games lie two levels down, and nothing deeper is needed by itself. */
const DEEPEST_PART = 2;

/**
 * Checks JSON without building it, and throws `Unreadable`. `onPart` gets each value of the outer
 * levels as it ends. The result is the whole text.
 */
export function checkJson(text: string, onPart: (path: JSONPath, part: Part) => void): Part {
  const open: { start: number; valuesBefore: number; path?: JSONPath }[] = [];
  let values = 0;
  let containers = 0;

  function beginValue(start: number, pathOf: () => JSONPath): void {
    const path = open.length <= DEEPEST_PART ? pathOf() : undefined;
    open.push({ start, valuesBefore: values++, path });
  }
  function endValue(offset: number, length: number): void {
    const value = open.pop();
    if (!value?.path) return;
    const { path, start, valuesBefore } = value;
    onPart(path, { text: text.slice(start, offset + length), values: values - valuesBefore });
  }
  const beginContainer: JSONVisitor['onArrayBegin'] = (offset, _length, _line, _column, pathOf) => {
    beginValue(offset, pathOf);
    if (open.length > LIMITS.depth)
      throw new Unreadable(fault('fileTooDeep', { max: LIMITS.depth }));
    if (++containers > LIMITS.containers)
      throw new Unreadable(fault('tooManyObjects', { max: LIMITS.containers }));
  };

  const visitor: JSONVisitor = {
    onObjectBegin: beginContainer,
    onArrayBegin: beginContainer,
    onObjectEnd: endValue,
    onArrayEnd: endValue,
    onLiteralValue(_value, offset, length, _line, _column, pathOf) {
      beginValue(offset, pathOf);
      endValue(offset, length);
    },
    onError(code, offset, length, line, column) {
      // A string or a number that breaks off is wrong where it ends. Anything else is wrong where it begins.
      const goodPart = printParseErrorCode(code).startsWith('UnexpectedEnd') ? length : 0;
      const before = text.slice(offset - column, offset + goodPart);
      const place = { line: line + 1, column: charactersIn(before) + 1 };
      const [found] = text.slice(offset + goodPart);
      throw new Unreadable(
        found ? fault('notJson', { ...place, found: quote(found) }) : fault('jsonCutShort', place)
      );
    }
  };
  visit(text, visitor, { disallowComments: true });
  return { text: text.trimStart(), values };
}

/** As an editor counts them: an emoji is one. */
const charactersIn = (text: string): number => text.replace(/[\u{10000}-\u{10ffff}]/gu, '.').length;
