import { gzipSync } from 'node:zlib';
import type { Task } from '../../core/crew';
import { type Labels, Outcome, OUTCOME_NAMES } from '../../core/labels';
import type { Arrangement } from '../bars/arrange';
import { Ascii } from '../cells/ascii';
import type { DecimalMark } from '../cells/cell-reader';
import { ByteSink } from './byte-sink';
import { type CopiedCells, type KeyCells, rowSource } from './row-sources';
import { type Turns, writeInTurn } from './turns';

export interface Writing extends Pick<Arrangement, 'rowOrder' | 'rowOfBar' | 'barOfRow'> {
  rowCount: number;
  header: string;
  source: CopiedCells | KeyCells;
  labels: Labels;
  /** Where the file has no times: each bar's place in its series, which stands in for its time. */
  places: Float64Array | null;
  separator: string;
  decimalMark: DecimalMark;
  rowsPerChunk: number;
  gzip: boolean;
  turns: Turns;
}

/** V8 compiles a function that is called often much sooner than one long loop. */
const ROWS_PER_CALL = 256;
const OUTCOME_WIDTH = 16;

/** Formats rows on any thread, and writes them in order. */
export const WRITE_TASK: Task<Writing> = {
  name: 'write-csv',
  prepare(writing) {
    const { rowOrder, rowOfBar, barOfRow, places, rowsPerChunk } = writing;
    const { outcome, span, label, returns, weight } = writing.labels;
    const extras = writing.labels.extras.map(({ values }) => values);
    const sink = new ByteSink();
    const source = rowSource(writing.source, sink);
    const separator = writing.separator.charCodeAt(0);
    const mark = writing.decimalMark.charCodeAt(0);
    const wholeLabels = writing.labels.classes.length > 0;
    const quoteDecimals = mark === separator;
    const placeFirst = writing.source.kind === 'keys' ? places : null;
    const outcomeNames = new DataView(
      new TextEncoder().encode(OUTCOME_NAMES.map((name) => name.padEnd(OUTCOME_WIDTH)).join('')).buffer,
    );
    const outcomeLengths = Uint8Array.from(OUTCOME_NAMES, (name) => name.length);

    function writeNumber(values: Float64Array, bar: number): void {
      sink.byte(separator);
      const quoted = quoteDecimals && !Number.isNaN(values[bar]) && (values[bar] | 0) !== values[bar];
      if (quoted) sink.byte(Ascii.quote);
      sink.decimal(values, bar, mark);
      if (quoted) sink.byte(Ascii.quote);
    }

    function writeInteger(value: number): void {
      sink.byte(separator);
      sink.integer(value);
    }

    function writeOutcome(code: number): void {
      sink.byte(separator);
      sink.copyWords(outcomeNames, code * OUTCOME_WIDTH, code * OUTCOME_WIDTH + outcomeLengths[code]);
    }

    function writeRow(row: number): void {
      const bar = barOfRow ? barOfRow[row] : row;
      if (placeFirst && bar >= 0) sink.integer(placeFirst[bar]);
      source.cells(row);
      if (bar < 0 || span[bar] <= 0) {
        sink.byte(separator);
        writeOutcome(bar < 0 ? Outcome.missing : outcome[bar]);
        for (let cell = 0; cell < 4 + extras.length; cell++) sink.byte(separator);
      } else {
        const end = bar + span[bar];
        if (wholeLabels) writeInteger(label[bar] | 0);
        else writeNumber(label, bar);
        writeOutcome(outcome[bar]);
        writeNumber(returns, bar);
        sink.byte(separator);
        if (places) sink.integer(places[end]);
        else source.time(rowOfBar ? rowOfBar[end] : end);
        writeInteger(span[bar]);
        writeNumber(weight, bar);
        for (let extra = 0; extra < extras.length; extra++) writeNumber(extras[extra], bar);
      }
      sink.byte(Ascii.lineFeed);
    }

    function writeRows(from: number, to: number): void {
      for (let at = from; at < to; at++) writeRow(rowOrder ? rowOrder[at] : at);
    }

    function format(chunk: number): Uint8Array {
      if (chunk === 0) {
        sink.reserve(Buffer.byteLength(writing.header));
        sink.text(writing.header);
      }
      const stop = Math.min((chunk + 1) * rowsPerChunk, writing.rowCount);
      for (let at = chunk * rowsPerChunk; at < stop; at += ROWS_PER_CALL)
        writeRows(at, Math.min(stop, at + ROWS_PER_CALL));
      // A gzip file may be a run of members, so each chunk is packed by itself.
      return writing.gzip ? gzipSync(sink.take(), { level: 3 }) : sink.take();
    }

    return (chunk) => writeInTurn(writing.turns, chunk, () => format(chunk));
  },
};
