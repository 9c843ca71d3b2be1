import type { OptionTable, ValuesOf } from '../core/options/option';

/** As the value of a column option: the file has no such column, whatever its header says. */
export const NO_COLUMN = 'none';

/** Spaces are turned into tabs before a file is split. */
export const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t', pipe: '|', space: '\t' } as const;

/** How to read a file. What is left unset is settled from the file itself. */
export const READING_OPTIONS = {
  timeColumn: { kind: 'column', title: 'Time', help: 'The column of dates or times; "none" takes rows in file order.' },
  timeOfDayColumn: {
    kind: 'column',
    title: 'Time of day',
    help: 'The column of clock times, if apart from the dates.',
  },
  symbolColumn: { kind: 'column', title: 'Symbol', help: 'The column that tells series apart, or "none".' },
  openColumn: { kind: 'column', title: 'Open', help: 'The column of opening prices, or "none".' },
  highColumn: { kind: 'column', title: 'High', help: 'The column of highs, or "none".' },
  lowColumn: { kind: 'column', title: 'Low', help: 'The column of lows, or "none".' },
  closeColumn: { kind: 'column', title: 'Close', help: 'The column of closing prices.' },
  adjustedCloseColumn: { kind: 'column', title: 'Adjusted close', help: 'The column of adjusted closes, or "none".' },
  adjust: { kind: 'switch', default: true, title: 'Adjust prices', help: 'Scale prices by the adjusted close.' },
  layout: {
    kind: 'choice',
    choices: ['long', 'wide'],
    title: 'Layout',
    help: 'Whether a row holds one symbol (long) or each symbol has its own columns (wide).',
  },
  dateOrder: {
    kind: 'choice',
    choices: ['ymd', 'dmy', 'mdy', 'ym'],
    title: 'Date order',
    help: 'The order of year, month and day; ym for months such as 202401.',
  },
  timeUnit: {
    kind: 'choice',
    choices: ['s', 'ms', 'us', 'ns', 'excel'],
    title: 'Time unit',
    help: 'What numeric times count: seconds to nanoseconds since 1970, or the days of a spreadsheet.',
  },
  timeFormat: {
    kind: 'rule',
    examples: ['%Y-%j', '%H:%M %d/%m/%Y'],
    normalize: (text: string) => text,
    title: 'Time format',
    help: 'A strptime pattern, for times that are not recognized.',
  },
  decimalMark: {
    kind: 'choice',
    choices: ['point', 'comma'],
    title: 'Decimal mark',
    help: 'The mark before the decimals. The other one groups thousands.',
  },
  separator: {
    kind: 'choice',
    choices: ['comma', 'semicolon', 'tab', 'pipe', 'space'],
    title: 'Separator',
    help: 'What stands between cells.',
  },
  headerLine: {
    kind: 'integer',
    min: 0,
    max: 1000,
    title: 'Header line',
    help: 'The line that names the columns; 0 if there is none.',
  },
  textEncoding: {
    kind: 'rule',
    examples: ['utf-8', 'utf-16le', 'windows-1252', 'windows-1251', 'gb18030', 'shift_jis'],
    normalize: (text: string) => text.toLowerCase(),
    title: 'Text encoding',
    help: 'The character encoding of the file.',
  },
} as const satisfies OptionTable;

export type Reading = ValuesOf<typeof READING_OPTIONS>;
