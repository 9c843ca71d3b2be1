/** What a word inside a date or a time stands for. Weekdays and the like are fillers. */
export type TimeWord =
  | { kind: 'month' | 'meridiem' | 'zone'; value: number }
  | { kind: 'quarter' | 'filler' | 'unknown'; value?: undefined };

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const FILLER =
  /^(|t|d|st|nd|rd|th|of|at|de|del|um|uhr|h|m|г|[年时時分秒년]|(星期|周)?[一二三四五六月火水木金土日월화수목금토일])$/;
/** Hours to add on a twelve-hour clock. */
const MERIDIEMS = new Map(
  Object.entries({ am: 0, pm: 12, a: 0, p: 12, 上午: 0, 下午: 12, 午前: 0, 午後: 12, 오전: 0, 오후: 12 }),
);
/** Hours ahead of UTC. Names that stand for several zones, such as CST and IST, are left out. */
const ZONES = new Map(
  Object.entries({
    z: 0,
    utc: 0,
    gmt: 0,
    est: -5,
    edt: -4,
    pst: -8,
    pdt: -7,
    cet: 1,
    cest: 2,
    eet: 2,
    eest: 3,
    bst: 1,
  }),
);
const LANGUAGES = 'de de-AT es fr it pt nl pl sv da nb tr ru uk id ro hu el'.split(' ');

let foreignWords: Map<string, TimeWord> | undefined;

export function timeWord(text: string): TimeWord {
  const word = fold(text);
  if (FILLER.test(word)) return { kind: 'filler' };
  if (word === 'q') return { kind: 'quarter' };
  const meridiem = MERIDIEMS.get(text.trim().toLowerCase());
  if (meridiem !== undefined) return { kind: 'meridiem', value: meridiem };
  const zone = ZONES.get(word);
  if (zone !== undefined) return { kind: 'zone', value: zone };
  const abbreviates = (name: string) => word.length >= 3 && name.startsWith(word);
  if (MONTHS.some(abbreviates)) return { kind: 'month', value: MONTHS.findIndex(abbreviates) + 1 };
  if (WEEKDAYS.some(abbreviates)) return { kind: 'filler' };
  return { kind: 'unknown' };
}

/** The same in other languages. The first call is slow, as it starts Intl. */
export function foreignTimeWord(text: string): TimeWord {
  foreignWords ??= new Map([...namesOf('weekday'), ...namesOf('month')]);
  return foreignWords.get(fold(text)) ?? { kind: 'unknown' };
}

function* namesOf(unit: 'weekday' | 'month'): Generator<[string, TimeWord]> {
  for (const language of LANGUAGES) {
    for (const length of ['short', 'long'] as const) {
      const format = new Intl.DateTimeFormat(language, { [unit]: length, day: 'numeric', timeZone: 'UTC' });
      for (let index = 0; index < 12; index++) {
        const date = unit === 'month' ? Date.UTC(2001, index) : Date.UTC(2001, 0, index);
        const name = fold(format.formatToParts(date).find((part) => part.type === unit)?.value ?? '');
        yield [name, unit === 'month' ? { kind: 'month', value: index + 1 } : { kind: 'filler' }];
      }
    }
  }
  // Excel's German March, which Intl does not write.
  yield ['mrz', { kind: 'month', value: 3 }];
}

function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f.\s]/g, '')
    .normalize();
}
