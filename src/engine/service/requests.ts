import type { RawValues } from '../../core/options/option';
import type { LabelOptions } from '../../core/options/shared-options';
import type { Summary } from '../../core/summary';
import type { FoldsView } from '../folds/folds-view';
import type { ScoreRequests } from '../scoring/requests';
import type { Cell, CrossTable } from '../views/comparison';
import type { Distribution } from '../views/distribution';
import type { EventQuery, LabelEvent } from '../views/event';
import type { FileFacts, SeriesFacts } from '../views/facts';
import type { Overlap } from '../views/overlap';
import type { PriceWindow, WindowQuery } from '../views/price-window';

/** What settles the labels. Each request carries it, so that a fresh worker can answer any. */
export interface Settings {
  reading: RawValues;
  options: LabelOptions;
}

/** The events in one cell of the cross table against other options. */
export interface Selection extends Cell {
  other: LabelOptions;
}

/** What a page may ask the engine about its file. No reply grows with the file. `handlers.ts` serves them. */
export interface ViewRequests extends ScoreRequests {
  open(params: { reading: RawValues }): FileFacts;
  /** The series that holds a bar. */
  series(params: { reading: RawValues; bar: number }): SeriesFacts;
  /** The first bar at or after a time, or the last of the series that holds `near`. */
  barAt(params: { reading: RawValues; near: number; time: number }): number;
  summary(params: Settings): Summary;
  window(params: Settings & WindowQuery & { selection?: Selection }): PriceWindow;
  event(params: Settings & EventQuery & { selection?: Selection }): LabelEvent | null;
  distribution(params: Settings): Distribution;
  overlap(params: Settings): Overlap;
  folds(params: Settings & { cv: RawValues }): FoldsView;
  compare(params: Settings & { other: LabelOptions }): CrossTable;
  /** As `summary`, for options that are only tried: the labels on show stay in memory. */
  trial(params: Settings): Summary;
}
