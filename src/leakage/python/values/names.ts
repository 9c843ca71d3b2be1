import { wordsOf } from '../../words';

/** What the names that authors choose say. They are asked only where the flow of values leaves a question open. */

const named = (words: string) => {
  const pattern = new RegExp(`(?:^| )(?:${words.replaceAll('_', ' ')})(?: |$)`);
  const known = new Map<string, boolean>();
  return (name: string | undefined) => {
    if (!name) return false;
    if (known.size > 10_000) known.clear();
    const answer = known.get(name) ?? pattern.test(wordsOf(name.replace(/\d+/g, ' ')));
    known.set(name, answer);
    return answer;
  };
};

const isTraining = named('[xy]?(?:train(?:ing)?|tr|trn)(?:[xy]|set|data|df|val)?|fit|in_?sample');
const isTesting = named(
  '[xy]?(?:test(?:ing)?|te|ts|tst|val|va|vl|valid|validation|validate)(?:[xy]|set|data|df)?|eval|dev|hold_?out|oos|out_of_sample',
);

export const roleOf = (name: string) => (isTraining(name) ? 'train' : isTesting(name) ? 'test' : undefined);

/** It can only be what a model learns. */
export const isLabelName = named('ys?|y(?:train|tr|test)|(?:train|test)y|targets?|tgt|labels?');

/** It may well be. */
export const isOutcomeName = named(
  'ys?|targets?|tgt|labels?|fwd|forward|future|next|ahead|outcome|direction|class|response|prediction',
);

const hasTimeWord = named(
  'index|dates?|datetime|dt|time|times|timestamps?|ts|days?|months?|years?|quarter|weeks?|periods?|eras?|sessions?|tradedate|datum|fecha|yyyymm',
);

export const isTimeName = (name: string | undefined) =>
  (hasTimeWord(name) && !isSymbolName(name)) || /日期|时间|날짜|日付/.test(name ?? '');

/** Code compares such a column in order to purge. */
export const isLabelEndName = named(
  'end|ends|exit|expiry|touch|until|available|maturity|resolved|target|label|future|t',
);

/** One of its values covers many bars. */
export const isPeriodName = named('months?|years?|quarter|weeks?|periods?|eras?|yyyymm');

export const isWeekdayName = named('weekday|dayofweek|day_of_week|day_name|dow');

export const isSymbolName = named(
  'symbols?|tickers?|tic|assets?|stocks?|instruments?|code|permno|pairs?|coins?|secid|sid|security|company',
);

export const isPriceName = named('open|high|low|close|volume|price|bid|ask|mid|vwap');

export const isRowsName = named('mask|idx|idxs|ix|index|indexes|indices|inds?|ids|rows|keep|sel|cond|filter');

export const isPurgeName = named('purg[a-z]*|embargo[a-z]*|gap|trim|overlap[a-z]*|leak[a-z]*');
