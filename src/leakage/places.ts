import type { Place, Position } from './finding';

export type PlaceBetween = (start: number, end: number) => Place;

export const LINE_BREAK = /\r\n?|\n/g;

/** Turns offsets into `text`, a whole file, into places. */
export function placesIn(file: string, text: string): PlaceBetween {
  const lineStarts = [0, ...Array.from(text.matchAll(LINE_BREAK), (match) => match.index + match[0].length)];
  const positionAt = (offset: number): Position => {
    let [line, beyond] = [0, lineStarts.length];
    while (beyond - line > 1) {
      const middle = (line + beyond) >>> 1;
      if (lineStarts[middle] <= offset) line = middle;
      else beyond = middle;
    }
    return { line, column: offset - lineStarts[line] };
  };
  return (start, end) => ({ file, cell: null, start: positionAt(start), end: positionAt(end) });
}
