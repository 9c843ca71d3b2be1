import type { Role } from '../price-file';

/**
 * What columns are called, in lower case and without accents, spaces or punctuation. Where a file has two names of one
 * role, the earlier one wins. `other` holds columns that are known to be no price.
 */
const NAMES: Readonly<Record<Role | 'other', string>> = {
  time: `datetime timeperiodstart opentime timeopen windowstart timestamp dateandtime starttime tsevent date dates tradedate
    tradingdate tradingday dt dtyyyymmdd time gmttime localtime utc unix unixtime unixtimestamp epoch ts t datum fecha
    data tarih tanggal ngay dato pvm paivamaara дата ημερομηνια 日期 交易日期 交易时间 时间 時間 日付 日付け 日時 年月日 날짜 일자
    day month period year`,
  timeOfDay: `time timeofday hour hhmm hhmmss minute uhrzeit zeit heure hora ora czas tijd tid saat время 时间 時間 時刻 시간`,
  symbol: `symbol ticker tic sym tickersymbol tradingsymbol tckrsymb tscode stockcode securitycode securitiescode secid ric
    permno isin code instrument stock asset pair currencypair security contract coin stockid assetid instrumentid
    simbolo symbole kurzel walor codneg тикер 股票代码 证券代码 代码 代碼 銘柄コード コード 종목코드 name company index currency
    market`,
  open: `open opening o opn openprc first startprice eroffnung eroffn eroffnungskurs erster ouverture ouv prcod apertura abertura
    otwarcie otwarcia acilis pembukaan oppning oppen oppningskurs alku mo mocua ανοιγμα открытие открытия откр 开盘 开盘价
    開盤 開盤價 開市 始値 시가`,
  high: `high highest h hi hgh max maximum hoch hochst hochstkurs tageshoch haut plushaut maximo maxima massimo najwyzszy
    hoog yuksek tertinggi hogsta hogst ylin cao caonhat υψηλο максимум максимальная макс askhi prchd 最高 高 最高价 最高價 高値
    고가`,
  low: `low lowest l lo lw min minimum tief tiefst tiefstkurs tagestief bas plusbas minimo minima najnizszy laag dusuk
    terendah lagsta lagst alin thap thapnhat χαμηλο минимум минимальная мин bidlo prcld 最低 低 最低价 最低價 安値 저가`,
  close: `close closing closelast c cls schluss schlusskurs cloture clot prccd fermeture cierre fechamento chiusura
    zamkniecie zamkniecia slot slotkoers slutkurs stangningskurs kapanis penutupan dongcua закрытие закрытия 收盘 收盘价 收盤
    收盤價 收市 終値 종가 endprice settle settlement last latest ltp trade zuletzt letzter dernier ultimo ostatnio laatste
    senaste viim simdi terakhir lancuoi τελευταια price prc px kurs cours prix precio preco prezzo koers cena цена 价格
    最新价 현재가 nav netassetvalue 单位净值 基準価額 mid bid`,
  adjustedClose: `adjclose adjustedclose closeadj closeadjusted adjusted adj adjclosing adjustedclosing cierreajustado
    fechamentoajustado 調整後終値 수정종가`,
  other: `volume vol v tickvol tickvolume qty quantity size amount turnover openinterest oi trades count n vwap vw ask
    spread change return returns dividends dividend splits stocksplits capitalgains marketcap id volumen volumi wolumen
    umsatz объем 成交量 成交额 出来高 거래량 signal side label prediction pred probability proba target`,
};

/** Words that add nothing to a name: "Close Price", "PX_LAST", "Day High", "Cours de clôture". */
const PADDING =
  wordSet(`price prices px pric prc value index rate kurs cours precio preco prezzo gia цена de di trade traded
  day daily dly session`);

/** Words that make a column something else than the price it names: "Prev. Close", "close_time", "52W High". */
const DECOYS =
  wordSet(`prev previous pre prior yesterday next future lag lead time date ts sma ema ma avg mean std diff delta change chg pct
  return ret log ratio norm scaled week wk w yr year limit interest int volume vol qty size pred predicted target`);

const SIDE = /^(bid|ask|mid)$/i;
const LONGEST_NAME = 200;
/** A name of so many words goes on to explain itself: "Close Close price adjusted for splits". */
const WORDS_IN_A_SENTENCE = 6;

function wordSet(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

export interface Meaning {
  role: Role | 'other';
  /** Lower is better. */
  rank: number;
  /** The rest of a longer name: the AAPL of "AAPL.Close", the bid of "BidClose". */
  qualifier: string;
}

const MEANINGS = new Map<string, Omit<Meaning, 'qualifier'>[]>();
for (const [role, names] of Object.entries(NAMES) as [Meaning['role'], string][]) {
  names.split(/\s+/).forEach((name, rank) => MEANINGS.set(name, [...(MEANINGS.get(name) ?? []), { role, rank }]));
}

function fold(word: string): string {
  const lower = word.toLowerCase();
  if (/^[\0-\x7f]*$/.test(lower)) return lower;
  return lower
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .replaceAll('ı', 'i')
    .replaceAll('ł', 'l')
    .replaceAll('đ', 'd');
}

/** The words of a name, with where each stands. Numbering ("4. close") and units ("Close (USD)", "24h High") are left out. */
function wordsOf(name: string): { word: string; from: number; to: number }[] {
  const blank = (text: string) => ' '.repeat(text.length);
  const bare = name.replace(/^\s*\d[a-z]?\. |^24h |(?<=\S\s*)[([（](?!bid|ask|mid|adj|prev).*[)\]）]\s*$/gi, blank);
  return [...bare.matchAll(/[A-Z]+(?![a-z\u00df-\u024f])|\d+|[A-Z]?[^\0-`{-\u00bf\ufeff]+/g)].map((match) => ({
    word: fold(match[0]),
    from: match.index,
    to: match.index + match[0].length,
  }));
}

/** Everything that a column of this name may be. */
export function meaningsOf(name: string): Meaning[] {
  if (name.length > LONGEST_NAME) return [];
  if (name.includes('%')) return [{ role: 'other', rank: 0, qualifier: '' }];
  const all = wordsOf(name);
  const lookUp = (words: typeof all, qualifier: string) =>
    MEANINGS.get(words.map(({ word }) => word).join(''))?.map((meaning) => ({ ...meaning, qualifier }));
  const words = all.filter(({ word }) => !PADDING.has(word));
  const whole = lookUp(all, '') ?? lookUp(words.length > 0 ? words : all.slice(-1), '');
  if (whole) return whole;
  if (name.split(' ').length >= WORDS_IN_A_SENTENCE && !words.some(({ word }) => DECOYS.has(word))) {
    const first = lookUp(words.slice(0, 2), '') ?? lookUp(words.slice(0, 1), '') ?? [];
    return first.map((meaning) => ({ ...meaning, rank: meaning.rank + MEANINGS.size }));
  }

  // The role is at one end of the name and the qualifier at the other. Longer roles first: "Adj Close" before "Close".
  for (let length = Math.min(words.length - 1, 2); length > 0; length--) {
    const splits = [
      [words.slice(-length), words.slice(0, -length)],
      [words.slice(0, length), words.slice(length)],
    ];
    for (const [role, rest] of SIDE.test(words[words.length - 1].word) ? splits.reverse() : splits) {
      const qualifier = name.slice(rest[0].from, rest[rest.length - 1].to);
      const found = role[0].word.length > 1 || SIDE.test(qualifier) ? lookUp(role, qualifier) : undefined;
      if (!found) continue;
      // Symbols are in capitals, and MA and W are symbols.
      const isDecoy = rest.some(({ word }) => DECOYS.has(word)) && (/[a-z]/.test(qualifier) || !/[a-z]/.test(name));
      const isPrice = !['time', 'timeOfDay', 'symbol'].includes(found[0].role);
      return isDecoy && isPrice ? [{ role: 'other', rank: 0, qualifier: '' }] : found;
    }
  }
  return [];
}

/** Whether these are the names that pandas gives columns without any: 0, 1, 2, ..., perhaps after an index. */
export function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells[0] === '' ? cells.slice(1) : cells;
  return numbers.length > 1 && numbers.every((cell, at) => cell === String(at));
}

/** How many of the cells are names of columns. */
export function knownNames(cells: readonly string[]): number {
  return cells
    .slice(0, 50)
    .filter((cell) => cell.length < 40 && !/^[\d\s.,:/-]*$/.test(cell) && meaningsOf(cell).length > 0).length;
}
