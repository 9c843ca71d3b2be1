import type { OptionTable, ValuesOf } from '../core/options/option';

/** How to read a file. What is left unset is settled from the file itself. */
export const READING_OPTIONS = {
  closeColumn: { kind: 'column', title: 'Close', help: 'The column of closing prices.' },
  adjust: { kind: 'switch', default: true, title: 'Adjust prices', help: 'Scale prices by the adjusted close.' },
} as const satisfies OptionTable;

export type Reading = ValuesOf<typeof READING_OPTIONS>;
