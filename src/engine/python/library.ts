import type { Timeframe } from './timeframes';
import type { TableFacts } from './table-facts';

/** The code that differs between pandas and polars. All of it works on a table called `bars`. */
export interface Library {
  imports: string;
  packages(facts: TableFacts): string[];
  /** Reads `PATH`, and adds the columns `label_start` and `label_stop`. */
  load(facts: TableFacts): string;
  /** Makes `data`, the labelled rows, and `X` from them. */
  select(facts: TableFacts, meta: boolean): string;
  /** Whether `timeframes` may follow the clock, as opposed to counting bars. */
  readsTimes(facts: TableFacts): boolean;
  /** Makes the table `features`, with a row for each bar. */
  features(facts: TableFacts, timeframes: Timeframe[], meta: boolean): string;
  /** Writes `columns` of the labelled file, unchanged, and the arrays in the dictionary `predictions` to `OUT`. */
  save(facts: TableFacts, columns: string[]): string;
}

export const SPAN_COMMENT = '# Where each label starts and stops, counted in timestamps. The file is in time order.';
export const LABEL_NAME = 'r"^label($|[_.])"';
export const INDICATORS_DOC = '    """Each looks only backwards, and means the same at any level of prices."""';
export const CLOSED_COMMENT = '# A bar sees only the coarse bar before its own, which has closed.';

/** What to take out of an untidy number before it is read, and what then is the number. */
export function numberPatterns({ decimalMark }: TableFacts): { litter: string; number: string } {
  return {
    litter: `r"[A-Za-z]{2,}\\.?|[^\\d${decimalMark}eE+-]"`,
    number: 'r"(-?\\d*\\.?\\d+(?:[eE][-+]?\\d+)?)"',
  };
}
