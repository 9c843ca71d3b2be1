import { Ascii, isDigit, isLetter, POWERS_OF_TEN } from './ascii';
import { ByteMap } from './byte-map';
import { CellReader, Trait } from './cell-reader';
import { timeWord } from './time-words';

/** Reads times of day: 9:30, 09:30:00.123, 093000, 09-AM, 9:30 pm, each with or without a zone. */
export class ClockReader extends CellReader {
  /** The cursor, and the number that `number` last read. */
  protected at = 0;
  protected value = 0;
  /** Where the hour of the cell last read began; -1 if it had none, or was on a twelve-hour clock. */
  protected hourAt = -1;
  protected readonly words = new ByteMap(timeWord);

  constructor(
    values: Float64Array,
    /** Of a time that is all digits; 0 to go by each cell's own. */
    private readonly digits: number,
  ) {
    super(values);
  }

  protected parse(bytes: Uint8Array, from: number, to: number, row: number): boolean {
    this.at = from;
    this.values[row] = 0;
    return this.addClock(bytes, to, row);
  }

  /** Reads up to nine digits at the cursor, and gives their count. */
  protected number(bytes: Uint8Array, to: number, most = 9): number {
    const start = this.at;
    const stop = Math.min(to, start + most);
    let at = start;
    let value = 0;
    for (; at < stop && isDigit(bytes[at]); at++) value = (value * 10 + bytes[at] - Ascii.zero) | 0;
    this.at = at;
    this.value = value;
    return at - start;
  }

  /** Moves past the letters at the cursor, and gives where they began. */
  protected skipWord(bytes: Uint8Array, to: number): number {
    const start = this.at;
    while (this.at < to && isLetter(bytes[this.at])) this.at++;
    return start;
  }

  /** Adds the time of day from the cursor on to the row's value, less the offset of its zone. */
  protected addClock(bytes: Uint8Array, to: number, row: number): boolean {
    let hour = -1;
    let seconds = 0;
    let fraction = 0;
    let meridiem = -1;
    let offset = 0;
    let traits = Trait.value;
    while (this.at < to) {
      const byte = bytes[this.at];
      if (isDigit(byte)) {
        if (hour >= 0) return false;
        this.hourAt = this.at;
        const length = this.number(bytes, to);
        let minute = 0;
        let second = 0;
        if (length > 2 || (this.digits > 0 && this.at === to)) {
          const width = Math.max(this.digits, length + (length % 2 === 1 && length < 7 ? 1 : 0));
          const unit = POWERS_OF_TEN[Math.max(width - 6, 0)];
          const whole = width > 4 ? Math.floor(this.value / unit) : this.value * (width > 2 ? 100 : 10_000);
          fraction = ((this.value % unit) * 1000) / unit;
          hour = Math.floor(whole / 10_000);
          minute = Math.floor(whole / 100) % 100;
          second = whole % 100;
        } else {
          hour = this.value;
          const mark = bytes[this.at];
          if (mark === Ascii.colon || mark === Ascii.point || mark === Ascii.minus) {
            if (this.numberAfter(mark, bytes, to) > 0) minute = this.value;
            if (this.numberAfter(mark, bytes, to) > 0) second = this.value;
          }
        }
        if (minute > 59 || second > 60) return false;
        seconds = minute * 60 + second;
        const mark = bytes[this.at];
        const spaced = mark === Ascii.space && length === 6;
        if (mark === Ascii.point || mark === Ascii.comma || mark === Ascii.colon || spaced) {
          const places = this.numberAfter(mark, bytes, to);
          if (places > 0) fraction = (this.value * 1000) / POWERS_OF_TEN[places];
          if (places > 6 && this.value % POWERS_OF_TEN[places - 6] !== 0) traits |= Trait.excessDigits;
        }
        traits |= Trait.clock;
      } else if ((byte === Ascii.plus || byte === Ascii.minus) && hour >= 0 && isDigit(bytes[this.at + 1])) {
        const length = this.numberAfter(byte, bytes, to);
        let minutes = length > 2 ? Math.floor(this.value / 100) * 60 + (this.value % 100) : this.value * 60;
        if (this.numberAfter(Ascii.colon, bytes, to) > 0) minutes += this.value;
        if (length === 0 || minutes > 15 * 60) return false;
        offset = byte === Ascii.minus ? -minutes : minutes;
        traits |= Trait.zone;
      } else if (isLetter(byte)) {
        const word = this.words.get(bytes, this.skipWord(bytes, to), this.at);
        if (word.kind === 'meridiem') meridiem = word.value;
        else if (word.kind === 'zone') {
          if (!(traits & Trait.zone)) offset = word.value * 60;
          traits |= Trait.zone;
        } else if (word.kind !== 'filler') {
          // What is left is the name of a zone, such as "US/Eastern": the time is taken as written.
          if (hour < 0) return false;
          for (; this.at < to; this.at++) if (isDigit(bytes[this.at])) return false;
        }
      } else this.at++;
    }
    if (hour < 0 && this.digits > 0) return false;
    if (meridiem >= 0 && hour <= 12) hour = (hour % 12) + meridiem;
    if (hour < 0 || meridiem >= 0) this.hourAt = -1;
    if (hour > 24 || (hour === 24 && seconds > 0)) return false;
    this.values[row] += (Math.max(hour, 0) * 3600 + seconds - offset * 60) * 1000 + fraction;
    this.traits |= traits & Trait.zone ? traits : traits | Trait.noZone;
    return true;
  }

  /** As `number`, where `mark` and a digit come next; else 0. */
  private numberAfter(mark: number, bytes: Uint8Array, to: number): number {
    if (this.at + 1 >= to || bytes[this.at] !== mark || !isDigit(bytes[this.at + 1])) return 0;
    this.at++;
    return this.number(bytes, to);
  }
}
