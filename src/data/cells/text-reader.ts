import { ByteMap } from './byte-map';
import { CellReader, Trait } from './cell-reader';

/** Numbers the different texts of a column as it meets them. */
export class TextReader extends CellReader {
  private known = 0;
  private added: string[] = [];
  private readonly codes = new ByteMap((text) => {
    this.added.push(text);
    return this.known++;
  });

  constructor(
    values: Float64Array,
    private readonly most = Infinity,
  ) {
    super(values);
  }

  protected parse(bytes: Uint8Array, from: number, to: number, row: number): boolean {
    this.values[row] = this.known > this.most ? NaN : this.codes.get(bytes, from, to);
    this.traits |= Trait.value;
    return true;
  }

  override takeTally() {
    const tally = { ...super.takeTally(), texts: this.added };
    this.added = [];
    return tally;
  }
}
