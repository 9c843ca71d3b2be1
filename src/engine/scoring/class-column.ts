import { InputError } from '../../core/input-error';
import { OUTCOME_NAMES } from '../../core/labels';
import type { RawValues } from '../../core/options/option';
import { type ClassName, DIRECTIONS, DOWN, FLAT, NONE, UP } from '../../core/scoring/calls';
import { decode, type Encoding, encodingsFitting, settleEncoding } from '../../core/scoring/encodings';
import { quote } from '../../core/wording';
import type { PriceFile } from '../../data/price-file';
import { hasColumn, nameOf, placeOfBar } from '../training/file-words';
import { wordsFor } from './spellings';

/** Words are read as this number plus their class, which no model would write. */
const WORD = 2 ** 50;
const CLASS_OF_OUTCOME: Readonly<Record<string, number>> = {
  ...Object.fromEntries(OUTCOME_NAMES.map((name) => [name, NONE])),
  'stop-loss': DOWN,
  down: DOWN,
  flat: FLAT,
  'take-profit': UP,
  up: UP,
};

/** A column of classes, as words or as numbers whose meaning may still be open. */
export class ClassColumn {
  /** The distinct numbers in it. Any that is no class is stood in for by one of the same sign and wholeness. */
  readonly numbers: number[];
  private readonly cells: Float64Array;

  constructor(
    private readonly file: PriceFile,
    readonly name: string,
    private readonly classes: readonly ClassName[],
  ) {
    const words = classes.flatMap((each, index) => wordsFor(each).map((word) => [word, WORD + index] as const));
    this.cells = file.numbersOrWords(name, Object.fromEntries(words));
    const seen = new Set<number>();
    for (let bar = 0, last = NaN; bar < this.cells.length; bar++) {
      const value = this.cells[bar];
      if (value === last || !(value < WORD)) continue;
      seen.add(!Number.isInteger(value) ? Math.sign(value) / 2 : Math.max(-2, Math.min(value, 3)));
      last = value;
    }
    this.numbers = [...seen];
  }

  private get isOurs(): boolean {
    return this.name.toLowerCase() === 'label';
  }

  /** Of a column of true labels. The file's own evidence counts first, then what the user said, then the recipe. */
  encodingAsLabels(given: Encoding | undefined, recipeOptions: RawValues | undefined): Encoding | undefined {
    const ofRecipe = encodingOfRecipe(recipeOptions);
    if (this.numbers.length === 0) return undefined;
    if (ofRecipe === 'returns' && this.isOurs) return ofRecipe;
    const fitting = encodingsFitting(this.numbers);
    if (fitting.length === 0) return given ?? 'signed';
    const agreeing = fitting.length > 1 ? fitting.filter((each) => this.agreesWithOutcomes(each)) : fitting;
    const what = `${nameOf(this.file)}: column ${quote(this.name)} holds`;
    return settleEncoding(what, this.numbers, agreeing.length > 0 ? agreeing : fitting, given ?? ofRecipe);
  }

  /** Each bar's place in `classes`, or NONE. Without an encoding, a number is that place itself. */
  read(encoding: Encoding | undefined, option: string, remedy: string): Int8Array {
    const { cells, classes } = this;
    const places = new Int8Array(cells.length);
    for (let bar = 0; bar < cells.length; bar++) {
      const value = cells[bar];
      const place = value >= WORD ? value - WORD : encoding ? decode(value, encoding) : value;
      if (Number.isNaN(value)) places[bar] = NONE;
      else if (Number.isInteger(place) && place >= 0 && place < classes.length) places[bar] = place;
      else {
        const expected = classes === DIRECTIONS ? `a class${encoding ? ` of the encoding ${encoding}` : ''}` : '0 or 1';
        const fault = `${value} in column ${quote(this.name)} is not ${expected}.`;
        throw new InputError(`${placeOfBar(this.file, bar)}: ${fault} ${remedy}`, option);
      }
    }
    return places;
  }

  /** On how many bars this reading gives the class in `actual`. */
  hits(encoding: Encoding, actual: Int8Array): number {
    return this.cells.reduce((sum, value, bar) => sum + +(value < WORD && decode(value, encoding) === actual[bar]), 0);
  }

  /** Whether this reading of the labels agrees with the file's `label_outcome`. */
  private agreesWithOutcomes(encoding: Encoding): boolean {
    if (!this.isOurs || !hasColumn(this.file, 'label_outcome')) return true;
    const outcomes = this.file.numbersOrWords('label_outcome', CLASS_OF_OUTCOME);
    return this.cells.every(
      (value, bar) => !(value < WORD && outcomes[bar] >= 0) || decode(value, encoding) === outcomes[bar],
    );
  }
}

export function encodingOfRecipe(options: RawValues | undefined): Encoding | undefined {
  if (!options) return undefined;
  return options.method === 'return' ? 'returns' : options.encoding === 'classes' ? 'classes' : 'signed';
}
