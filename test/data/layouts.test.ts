import { describe, expect, test } from 'vitest';
import { fileOf } from './layout-template';
import { closesOf, read, symbolsOf } from './support';

const OHLC = '{o},{h},{l},{c}';
const SEMICOLONS = '{o};{h};{l};{c}';
const TABS = '{o}\t{h}\t{l}\t{c}';
const QUOTED = '"{o}","{h}","{l}","{c}"';
const PLAIN = { head: 'Date,Open,High,Low,Close,Volume', row: `%F,${OHLC},{v}` };
/** The close first, newest first, with marks of thousands, as finance portals write it in each of their languages. */
const portal = (names, date, marks) => ({
  head: `\ufeff"${names.replaceAll('|', '","')}"`,
  row: `"${date}","{c}","{o}","{h}","{l}","{v}K","{r}% "`,
  marks,
  newestFirst: true,
});

// prettier-ignore
const LAYOUTS = {
  'separators and line ends': {
    'commas': PLAIN,
    'semicolons and decimal commas': { head: 'Date;Open;High;Low;Close', row: `%d.%m.%Y;${SEMICOLONS}`, marks: ',' },
    'tabs': { head: 'Date\tOpen\tHigh\tLow\tClose', row: `%F\t${TABS}` },
    'pipes': { head: 'Date|Open|High|Low|Close', row: '%F|{o}|{h}|{l}|{c}' },
    'spaces': { head: 'Date  Open  High  Low  Close', row: '%F   {o} {h}  {l} {c}' },
    'spaces, with date and time': { head: 'Date Time Open High Low Close', row: '%F %R {o} {h} {l} {c}' },
    'a space after each comma': { head: 'Date, Time, Open, High, Low, Last, Volume', row: '%Y/%-m/%-d, %T.000, {o}, {h}, {l}, {c}, {v}' },
    'quoted cells after spaces': { head: '"Date", "Open", "High", "Low", "Close"', row: '"%m/%d/%y", "{o}", "{h}", "{l}", "{c}"', marks: ',.' },
    'a separator at the end of each line': { head: 'Date;Open;High;Low;Close;', row: `%F;${SEMICOLONS};`, marks: ',' },
    'a separator at the end of each row only': { ...PLAIN, row: `${PLAIN.row},` },
    'CRLF': { ...PLAIN, eol: '\r\n' },
    'CR': { ...PLAIN, eol: '\r' },
    'CR CR LF, as Python writes on Windows': { ...PLAIN, eol: '\r\r\n' },
    'each line as one quoted cell': { head: `"${PLAIN.head}"`, row: `"${PLAIN.row}"` },
    'each line as one quoted cell, with quotes in it': { head: '"Date,""Open"",""High"",""Low"",""Close"""', row: '"%F,""{o}"",""{h}"",""{l}"",""{c}"""', marks: ',.' },
  },
  'lines above and below the table': {
    'a title': { ...PLAIN, head: ['Daily prices of ACME, 2024', '', PLAIN.head] },
    'a link': { head: ['https://example.com', 'unix,date,symbol,open,high,low,close,Volume BTC'], row: `%s000,%F %T,BTC/USD,${OHLC},{p}`, newestFirst: true },
    'comments': { ...PLAIN, head: ['# exported 2024-03-01', '# rows: 30', `# ${PLAIN.head}`] },
    "a spreadsheet's sep= line": { head: ['sep=;', 'Date;Bid;Ask;Opening price;High price;Low price;Closing price;Average price;Trades;'], row: `%F;{p};{p};${SEMICOLONS};{p};{v};`, marks: ',', newestFirst: true },
    'names and values': { ...PLAIN, head: ['Symbol,ACME', 'Start,2024-01-08', 'End,2024-02-16', 'Open,12.5', 'Close,13.5', 'Rows,30', '', PLAIN.head] },
    'names and values, filled up with commas': { head: ['Security,ACME US Equity,,,', 'Start Date,1/8/2024,,,', 'Period,D,,,', ',,,,', 'Date,PX_OPEN,PX_HIGH,PX_LOW,PX_LAST'], row: `%-m/%-d/%Y,${OHLC}`, newestFirst: true },
    'a long preamble': { ...PLAIN, head: [...Array.from({ length: 120 }, (_, line) => `Setting ${line},on`), PLAIN.head] },
    'a row of units': { ...PLAIN, head: [PLAIN.head, ',USD,USD,USD,USD,shares'] },
    'a row of dashes': { ...PLAIN, head: [PLAIN.head, ',-,-,-,-,-'] },
    'a rule under the names': { head: ['Date Open High Low Close', '---------- ---- ---- --- -----'], row: '%F {o} {h} {l} {c}' },
    'a footer': { head: 'Time,Open,High,Low,Latest,Change,%Change,Volume', row: `%m/%d/%Y,${OHLC},{r},{r}% ,{v}`, foot: '"Downloaded from example.com as of 03-01-2024 09:52am CDT"', newestFirst: true },
    'a footer of several lines, filled up with commas': { ...PLAIN, foot: ['', 'Notes:,,,,,', '"Prices are delayed, by 15 minutes",,,,,'] },
    'an end-of-file mark': { ...PLAIN, foot: '\x1a' },
    'a code fence': { ...PLAIN, head: ['```csv', PLAIN.head], foot: '```' },
    'three header rows': { head: ['Price,Close,High,Low,Open', 'Ticker,ACME,ACME,ACME,ACME', 'Date,,,,'], row: '%F,{c},{h},{l},{o}' },
    'three header rows, symbols first': { head: ['Ticker,ACME,ACME,ACME,ACME', 'Price,Open,High,Low,Close', 'Datetime,,,,'], row: `%F %T+00:00,${OHLC}` },
    'a row of symbols without a name': { head: ['Date,Close,High,Low,Open', ',ACME,ACME,ACME,ACME'], row: '%F,{c},{h},{l},{o}' },
    'a row of numeric symbols': { head: ['Price,Close,High,Low,Open', 'Ticker,7203,7203,7203,7203', 'Date,,,,'], row: '%F,{c},{h},{l},{o}' },
    'names that are tuples': { head: `Date,"('Close', 'ACME')","('High', 'ACME')","('Low', 'ACME')","('Open', 'ACME')"`, row: '%F,{c},{h},{l},{o}' },
  },
  'no header': {
    'date, time and candle': { row: `%Y.%m.%d,%R,${OHLC},{v}` },
    'compact times': { row: `%Y%m%d %H%M%S;${SEMICOLONS};0` },
    'compact date and time of day': { row: `%Y%m%d,%-H%M,${OHLC},{v}` },
    'compact date and a time of 0': { row: `%Y%m%d,0,${OHLC},{v},1,0,0` },
    'compact dates with midnight': { row: `%Y%m%d 00:00,${OHLC},{v}` },
    'a symbol first': { row: `{s},%Y%m%d,${OHLC},{v}`, symbols: ['AAA', 'BBB'] },
    'a symbol and a period first': { row: `{s},D,%m/%d/%Y,${OHLC},{v}`, symbols: ['AAA', 'BBB'] },
    'a row number first': { row: `{i},%F,${OHLC},{v}` },
    'klines': { row: `%s000,${OHLC},{v},%s999,{p},{v},{p},{p},0` },
    'low, high, open, close': { row: '%s,{l},{h},{o},{c},{v}', newestFirst: true },
    'open, close, high, low': { row: '%s000,{o},{c},{h},{l},{v}' },
    'volume before the prices': { row: '%s,{v},{c},{h},{l},{o}' },
    'numbered columns': { head: ',0,1,2,3,4,5', row: `{i},%s000,${OHLC},{v}` },
    'closes': { row: '%F,{c}' },
    'closes with decimal commas': { row: '%d.%m.%Y;{c}', marks: ',' },
    'trades': { row: '%s,{c},0.{v}' },
    'trades with ids': { row: '31{v}00,{c},0.{v},{v}.5,%s000,True,True' },
    'quotes': { row: '%Y%m%d %H%M%S000,{c},{p},0' },
    'quotes of a pair': { row: 'EUR/USD,%Y%m%d %T.000,{c},{p}' },
  },
  'names': {
    'in angle brackets': { head: '<TICKER>,<PER>,<DTYYYYMMDD>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>', row: `ACME,15,%Y%m%d,%H%M%S,${OHLC},{v}` },
    'run together': { head: '<Ticker>,<DTYYYYMMDD>,<OpenFixed>,<HighFixed>,<LowFixed>,<CloseFixed>,<Volume>', row: `ACME,%Y%m%d,${OHLC},{v}` },
    'numbered': { head: 'date,1. open,2. high,3. low,4. close,5. volume', row: `%F,${OHLC},{v}`, newestFirst: true },
    'with units': { head: 'timestamp,open (USD),high (USD),low (USD),close (USD),market cap (USD)', row: `%F,${OHLC},{v}` },
    'with footnote marks': { head: 'Date,Open*,High,Low,Close**,Market Cap', row: `"%b %d, %Y",${QUOTED},"{v}"`, marks: ',.', newestFirst: true },
    'with explanations': { head: 'Date,Open,High,Low,Close Close price adjusted for splits.,Volume', row: `"%b %-d, %Y",${OHLC},{v}` },
    'of one letter': { head: 'v,vw,o,c,h,l,t,n', row: '{v},{p},{o},{c},{h},{l},%s000,{v}' },
    'with "price"': { head: 'Symbol,Series,Date,Prev Close,Open Price,High Price,Low Price,Last Price,Close Price,Average Price', row: `ACME,EQ,%d-%b-%Y,{p},{o},{h},{l},{p},{c},{p}` },
    'with a prefix on each': { head: 'CH_SYMBOL,CH_SERIES,CH_TIMESTAMP,CH_TRADE_HIGH_PRICE,CH_TRADE_LOW_PRICE,CH_OPENING_PRICE,CH_CLOSING_PRICE,CH_LAST_TRADED_PRICE,CH_PREVIOUS_CLS_PRICE,CH_52WEEK_HIGH_PRICE', row: '{s},EQ,%F,{h},{l},{o},{c},{p},{p},9999', symbols: ['AAA', 'BBB'] },
    'with the same prefix on all but the time': { head: 'TRADE_DT,S_INFO_WINDCODE,S_DQ_PRECLOSE,S_DQ_OPEN,S_DQ_HIGH,S_DQ_LOW,S_DQ_CLOSE,S_DQ_AVGPRICE', row: `%Y%m%d,{s},{p},${OHLC},{p}`, symbols: ['000001.SZ', '600000.SH'] },
    'abbreviated': { head: 'TradDt,TckrSymb,OpnPric,HghPric,LwPric,ClsPric,LastPric,PrvsClsgPric', row: `%F,{s},${OHLC},{p},{p}`, symbols: ['AAA', 'BBB'] },
    'of a research database': { head: 'PERMNO,DlyCalDt,DlyPrc,DlyRet,DlyVol,DlyClose,DlyLow,DlyHigh,DlyBid,DlyAsk,DlyOpen', row: '{s},%F,{c},{r},{v},{c},{l},{h},{p},{p},{o}', symbols: ['10001', '10002'] },
    'of the same, in its older names': { head: 'PERMNO,date,BIDLO,ASKHI,PRC,VOL,RET,OPENPRC', row: '{s},%Y%m%d,{l},{h},{c},{v},{r},{o}', symbols: ['10001', '10002'] },
    'with a symbol in each': { head: 'Index,ACME.Open,ACME.High,ACME.Low,ACME.Close,ACME.Volume', row: `%F,${OHLC},{v}` },
    'with an index in each': { head: 'Date,VIX Open,VIX High,VIX Low,VIX Close', row: `%-m/%-d/%Y,${OHLC}` },
    'with a period in some': { head: 'Currency,Date,Closing Price (USD),24h Open (USD),24h High (USD),24h Low (USD)', row: 'BTC,%F,{c},{o},{h},{l}' },
    'with "day" in some': { head: 'Date,Open Price,Day High,Day Low,Close Price,52 Week High', row: `%F,${OHLC},9999` },
    'bid and ask candles': { head: 'DateTime,BidOpen,BidHigh,BidLow,BidClose,AskOpen,AskHigh,AskLow,AskClose', row: `%m/%d/%Y %T.000,${OHLC},{p},{p},{p},{p}` },
    'bid and ask candles, in brackets': { head: 'Date,Time,Open (Ask),High (Ask),Low (Ask),Close (Ask),Open (Bid),High (Bid),Low (Bid),Close (Bid)', row: `%m/%d/%Y,%T,{p},{p},{p},{p},${OHLC}` },
    'bid and ask candles, in two letters': { head: 'time,bo,bh,bl,bc,ao,ah,al,ac', row: `%F %T,${OHLC},{p},{p},{p},{p}` },
    'mid candles': { head: 'time,volume,mid_o,mid_h,mid_l,mid_c,bid_c', row: `%FT%T.000000000Z,{v},${OHLC},{p}` },
    'bids and asks': { head: 'Gmt time,Ask,Bid,AskVolume,BidVolume', row: '%d.%m.%Y %T.000,{p},{c},{r},{r}' },
    'trades': { head: 'exchange,symbol,timestamp,local_timestamp,id,side,price,amount', row: 'venue,BTCUSD,%s000000,%s004512,{v},buy,{c},{v}' },
    'a settlement beside the last trade': { head: 'Date,Open,High,Low,Last,Change,Settle,Volume,Previous Day Open Interest', row: '%F,{o},{h},{l},{p},{r},{c},{v},{v}' },
    'a close beside a weighted price': { head: 'Timestamp,Open,High,Low,Close,Volume_(BTC),Weighted_Price', row: `%s.0,${OHLC},{r},{p}` },
    'a net asset value': { head: 'Scheme Code;Net Asset Value;Repurchase Price;Sale Price;Date', row: '120503;{c};{p};{p};%d-%b-%Y' },
    'one series, named after itself': { head: 'observation_date,SP500', row: '%F,{c}' },
    'a price and its market cap': { head: 'snapped_at,price,market_cap,total_volume', row: '%F 00:00:00 UTC,{c},{v},{v}' },
    'times of the start and the end': { head: 'Start,End,Open,High,Low,Close', row: `%F,2030-01-01,${OHLC}`, newestFirst: true },
    'an expiry before the date': { head: 'INSTRUMENT,SYMBOL,EXPIRY_DT,OPEN,HIGH,LOW,CLOSE,SETTLE_PR,TIMESTAMP', row: `FUTIDX,{s},28-Mar-2024,${OHLC},{p},%d-%b-%Y`, symbols: ['AAA', 'BBB'] },
    'an expiry before a date of an unknown name': { head: 'expiration_date,quote_date,open,high,low,close', row: `2024-03-15,%F,${OHLC}` },
    'a close time': { head: 'close_time,open_time,open,high,low,close', row: `%s999,%s000,${OHLC}` },
    'previous closes': { head: 'ts_code,trade_date,pre_close,open,high,low,close,PREV. CLOSE,pct_chg', row: `{s},%Y%m%d,{p},${OHLC},{p},{r}`, symbols: ['000001.SZ', '600000.SH'], newestFirst: true },
    '"Price" over the dates': { head: 'Price,Close,High,Low,Open', row: '%F,{c},{h},{l},{o}' },
    'empty columns': { head: 'Date,Symbol,Open,High,Low,Close,Adj Close', row: `%F,,${OHLC},` },
    'an empty close beside a last price': { head: 'Date,Open,High,Low,Close,Last', row: '%F,{o},{h},{l},,{c}' },
    'no name for the index': { head: ',Open,High,Low,Close', row: `%F,${OHLC}` },
    'no name for the row names': { head: '"Open","High","Low","Close"', row: `"%F",${OHLC}` },
    'one name for date and time': { head: 'Date,Open,High,Low,Close', row: `%F,%T,${OHLC}` },
    'no name for the last column': { head: 'Time,Open,High,Low,Close,Volume', row: `%F %T,${OHLC},{v},12` },
    'weekdays beside the dates': { head: 'Day,Date,Open,High,Low,Close', row: `%a,%F,${OHLC}` },
    'a time of day before the date': { head: 'Time,Date,Open,High,Low,Close', row: `%R,%F,${OHLC}` },
    'a time of day with a zone in its name': { head: 'Date,Ticker,Time (ET),Open,High,Low,Close', row: `%F,ACME,%R,${OHLC}` },
    'a time of day under a longer name': { head: 'Date,Ticker,TimeBarStart,FirstTradePrice,HighTradePrice,LowTradePrice,LastTradePrice,VolumeWeightPrice', row: `%Y%m%d,ACME,%R,${OHLC},{p}` },
    'a date beside a longer compact time': { head: 'date,time,code,open,high,low,close', row: `%F,%Y%m%d%H%M%S000,sh.600000,${OHLC}` },
    'a date beside an epoch': { head: 'date,time,open,high,low,close', row: `%F,%s,${OHLC}` },
    'start and end prices': { head: 'ISIN,Mnemonic,Currency,Date,Time,StartPrice,MaxPrice,MinPrice,EndPrice,TradedVolume', row: '{s},X,EUR,%F,%R,{o},{h},{l},{c},{v}', symbols: ['DE0001', 'DE0002'] },
    'symbols under an unknown name': { head: 'date,thing,open,high,low,close', row: `%F,{s},${OHLC}`, symbols: ['AAA', 'BBB', 'CCC'] },
    'symbols that spell "no value"': { head: 'date,symbol,close', row: '%F,{s},{c}', symbols: ['AAA', 'NA', 'NULL'] },
    'symbols with leading zeros': { head: 'date,code,close', row: '%F,{s},{c}', symbols: ['000001', '000002'] },
    'symbols that look like decimals': { head: 'date,symbol,close', row: '%F,{s},{c}', symbols: ['0.600000', '1.000001'] },
    'unknown names beside the close': { head: 'date,close,aa,bb,cc,volume', row: '%F,{c},{o},{h},{l},{v}' },
    'unknown names, each with the word for "price"': { head: 'Datum,Cena otevření,Cena nejvyšší,Cena nejnižší,Cena závěrečná', row: `%F,${OHLC}` },
    'unknown names over a candle': { head: 'when,a,b,d,e', row: `%F,${OHLC}` },
  },
  'languages': {
    'German': portal('Datum|Zuletzt|Eröffn.|Hoch|Tief|Vol.|+/- %', '%d.%m.%Y', '.,'),
    'German, with "Erster"': { head: 'Datum;Erster;Hoch;Tief;Schlusskurs;Stuecke;Volumen', row: `%F;${SEMICOLONS};{v};{v}`, marks: '.,' },
    'Swiss German': { head: 'Datum;Eröffnung;Höchst;Tiefst;Schluss', row: `%d.%m.%y;${SEMICOLONS}`, marks: "'." },
    'French': portal('Date|Dernier|Ouv.| Plus Haut|Plus Bas|Vol.|Variation %', '%d/%m/%Y', '.,'),
    'French, abbreviated': { head: 'date\touv\thaut\tbas\tclot\tvol\tdevise\t', row: `%d/%m/%Y 00:00\t${TABS}\t{v}\tEUR\t` },
    'Spanish': portal('Fecha|Último|Apertura|Máximo|Mínimo|Vol.|% var.', '%d.%m.%Y', '.,'),
    'Portuguese': portal('Data|Último|Abertura|Máxima|Mínima|Vol.|Var%', '%d.%m.%Y', '.,'),
    'Italian': portal('Data|Ultimo|Apertura|Massimo|Minimo|Vol.|Var. %', '%d.%m.%Y', '.,'),
    'Dutch': portal('Datum|Laatste|Open|Hoog|Laag|Vol.|+/- %', '%d-%m-%Y', '.,'),
    'Swedish': portal('Datum|Senaste|Öppen|Högst|Lägst|Vol.|+/- %', '%F', ' ,'),
    'Swedish, in full': { head: 'Datum;Öppningskurs;Högsta kurs;Lägsta kurs;Stängningskurs;Genomsnittspris', row: `%F;${SEMICOLONS};{p}`, marks: ',' },
    'Finnish': portal('Päivämäärä|Viim.|Alku|Ylin|Alin|Vol.|+/- %', '%d.%m.%Y', '.,'),
    'Polish': portal('Data|Ostatnio|Otwarcie|Max.|Min.|Wol.|Zmiana%', '%d.%m.%Y', '.,'),
    'Polish, in full': { head: 'Data,Nazwa,Kurs otwarcia,Kurs max,Kurs min,Kurs zamknięcia,Zmiana', row: `%F,{s},${OHLC},{r}`, symbols: ['AAA', 'BBB'] },
    'Turkish': portal('Tarih|Şimdi|Açılış|Yüksek|Düşük|Hac.|Fark %', '%d.%m.%Y', '.,'),
    'Russian': portal('Дата|Цена|Откр.|Макс.|Мин.|Объём|Изм. %', '%d.%m.%Y', '.,'),
    'Russian, in full': { head: 'Дата;Цена открытия;Максимальная цена;Минимальная цена;Цена закрытия', row: `%d.%m.%Y;${SEMICOLONS}`, marks: ' ,' },
    'Greek': portal('Ημερομηνία|Τελευταία|Άνοιγμα|Υψηλό|Χαμηλό|Όγκος|Μεταβολή %', '%d/%m/%Y', '.,'),
    'Indonesian': portal('Tanggal|Terakhir|Pembukaan|Tertinggi|Terendah|Vol.|Perubahan%', '%d/%m/%Y', '.,'),
    'Vietnamese': portal('Ngày|Lần cuối|Mở|Cao|Thấp|KL|% Thay đổi', '%d/%m/%Y', ',.'),
    'Vietnamese, in full': { head: 'Ngày,Giá mở cửa,Giá cao nhất,Giá thấp nhất,Giá đóng cửa', row: `%d/%m/%Y,${OHLC}` },
    'Thai': portal('วันเดือนปี|ล่าสุด|ราคาเปิด|สูงสุด|ต่ำสุด|ปริมาณ|% เปลี่ยน', '%m/%d/%Y', ',.'),
    'Arabic': portal('التاريخ|اخر سعر|سعر الفتح|عالي|منخفض|الحجم|التغير %', '%d/%m/%Y', ',.'),
    'Chinese': portal('日期|收盘|开盘|高|低|交易量|涨跌幅', '%Y-%-m-%-d', ',.'),
    'Chinese, with units': { head: '代码,简称,日期,前收盘价(元),开盘价(元),最高价(元),最低价(元),收盘价(元)', row: `{s},某某,%Y年%-m月%-d日,{p},${OHLC}`, symbols: ['000001.SZ', '600000.SH'] },
    'Chinese, of an index': { head: '日期Date,指数代码Index Code,开盘Open,最高High,最低Low,收盘Close', row: `%Y%m%d,000300,${OHLC}` },
    'traditional Chinese': portal('日期|收市|開市|高|低|成交量|升跌（%）', '%Y/%-m/%-d', ',.'),
    'Chinese, in years of the Republic': { head: ['"113年01月 2330 各日成交資訊"', '"日期","成交股數","開盤價","最高價","最低價","收盤價",'], row: `"113/%m/%d","{v}",${QUOTED},`, marks: ',.', foot: ['"說明:"', '"符號說明:+/-/X表示漲/跌/不比價"'] },
    'Japanese': portal('日付け|終値|始値|高値|安値|出来高|変化率 %', '%Y年%m月%d日', ',.'),
    'Korean': portal('날짜|종가|시가|고가|저가|거래량|변동 %', '%Y- %m- %d', ',.'),
  },
  'encodings': {
    'UTF-8 with a byte-order mark': { ...PLAIN, head: `\ufeff${PLAIN.head}` },
    'UTF-16, little-endian': { ...PLAIN, encoding: 'utf-16le', eol: '\r\n' },
    'UTF-16, big-endian': { ...PLAIN, encoding: 'utf-16be' },
    'Windows-1252': { head: 'Date;Ouverture;Plus haut;Plus bas;Clôture', row: '%F;{o} €;{h} €;{l} €;{c} €', marks: '\u00a0,', encoding: 'windows-1252' },
    'Windows-1251': { head: 'Дата,Откр.,Макс.,Мин.,Цена,Объём', row: `%F,${OHLC},{v}`, encoding: 'windows-1251' },
    'GBK': { head: '日期,股票代码,名称,收盘价,最高价,最低价,开盘价,前收盘', row: "%Y/%-m/%-d,'000001,某某股份,{c},{h},{l},{o},{p}", encoding: 'gbk' },
    'Shift JIS': { head: '日付,始値,高値,安値,終値,出来高', row: `%Y/%m/%d,${OHLC},{v}`, encoding: 'shift_jis' },
    'EUC-KR': { head: '일자,종가,시가,고가,저가,거래량', row: '%Y/%m/%d,{c},{o},{h},{l},{v}', encoding: 'euc-kr' },
  },
};

describe.each(Object.entries(LAYOUTS))('%s', (_, layouts) => {
  test.each(Object.entries(layouts))('%s', async (_, layout) => {
    const { bytes, bars } = fileOf(layout);
    const file = await read(bytes);
    const column = (name) => bars.map((bar) => bar[name]);
    expect(closesOf(file)).toEqual(column('close'));
    expect([...file.bars.time]).toEqual(column('time'));
    expect(file.rowCount).toBe(bars.length);
    if (layout.symbols) expect(symbolsOf(file)).toEqual(layout.symbols);
    if (layout.row.includes('{h}'))
      for (const name of ['open', 'high', 'low']) expect([...file.bars[name]], name).toEqual(column(name));
    expect(file.notes.filter(({ severity }) => severity === 'warning')).toEqual([]);

    const again = await read(bytes, file.reading);
    expect(again.bars, 'the choices that a recipe keeps give the same bars').toEqual(file.bars);
  });
});
