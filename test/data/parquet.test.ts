import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { folderWith, quantlabel } from '../support/cli';
import { findPython } from '../support/python';
import { closesOf, read, refusal, symbolsOf, timesOf, written, writtenLines } from './support';

let pythonPath;
beforeAll(async () => void (pythonPath = await findPython()), 30 * 60_000);

/** Runs a script, and gives the JSON that it prints. */
function python(cwd, script) {
  const imports =
    'import datetime, decimal, json, numpy as np, pandas as pd, polars as pl, pyarrow as pa, pyarrow.parquet as pq';
  return JSON.parse(execFileSync(pythonPath, ['-c', `${imports}\n${script}`], { cwd, encoding: 'utf8' }) || 'null');
}

function label(cwd, ...args) {
  expect(quantlabel(['label', ...args, '--method', 'direction'], { cwd })).toMatchObject({ status: 0 });
}

test('a CSV becomes Parquet that pandas and polars open with the right types', () => {
  const cwd = folderWith({
    'bars.csv': [
      'time;symbol;close;volume;code;id;change;halted;note',
      '2024-01-31T10:00:00.000000001-05:00;A;1.000,5;7;007;9007199254740993;0,5%;true;é',
      '2024-01-31T10:05:00-05:00;A;1.001;;008;2;1%;false;',
    ].join('\n'),
  });
  label(cwd, 'bars.csv', '--out', 'bars.parquet');
  const found = python(
    cwd,
    `a, b = pd.read_parquet("bars.parquet"), pl.read_parquet("bars.parquet")
print(json.dumps({name: [str(a[name].dtype).replace("object", "str"), str(b[name].dtype), str(a[name][0])] for name in a}))`,
  );
  const time = ['datetime64[ns, UTC]', "Datetime(time_unit='ns', time_zone='UTC')"];
  // pandas turns whole numbers with a null among them into floats.
  expect(found).toEqual({
    time: [...time, '2024-01-31 15:00:00.000000001+00:00'],
    symbol: ['str', 'String', 'A'],
    close: ['float64', 'Float64', '1000.5'],
    volume: ['float64', 'Int64', '7.0'],
    code: ['str', 'String', '007'],
    id: ['int64', 'Int64', '9007199254740993'],
    change: ['str', 'String', '0,5%'],
    halted: ['bool', 'Boolean', 'True'],
    note: ['str', 'String', 'é'],
    label: ['float64', 'Int64', '1.0'],
    label_outcome: ['str', 'String', 'up'],
    label_return: ['float64', 'Float64', String(1001 / 1000.5 - 1)],
    label_end: [...time, '2024-01-31 15:05:00+00:00'],
    label_bars: ['float64', 'Int32', '1.0'],
    label_weight: ['float64', 'Float64', '1.0'],
  });
});

test('the columns of a Parquet file keep their types and values', () => {
  const cwd = folderWith();
  python(
    cwd,
    `pq.write_table(pa.table({
    "time": pa.array([1706713440_000000003, 1706713380_000000002, 1706713320_000000001], pa.timestamp("ns", "America/New_York")),
    "close": pa.array([3.1, 2.1, 1.1], pa.float32()),
    "day": pa.array([datetime.date(2024, 1, 31), None, datetime.date(1960, 1, 1)]),
    "clock": pa.array([datetime.time(9, 30), None, datetime.time(16)]),
    "fee": pa.array([decimal.Decimal("-1.25"), None, decimal.Decimal("12345678901234567890.01")]),
    "small": pa.array([255, 0, None], pa.uint8()),
    "large": pa.array([2**64 - 1, 0, None], pa.uint64()),
    "flag": [True, None, False],
    "kind": pa.array(["x", "y", "x"]).dictionary_encode(),
    "raw": [b"\\xff", None, b""],
    "sizes": [[1, 2], [], None],
    "book": [{"bid": 1.5, "venue": "a"}, None, {"bid": None, "venue": "b"}],
    "wait": pa.array([1, 2, None], pa.duration("s")),
}), "in.parquet", row_group_size=2)`,
  );
  label(cwd, 'in.parquet', '--out', 'out.parquet');
  const changed = python(
    cwd,
    `source, out = pq.read_table("in.parquet").take([2, 1, 0]), pq.read_table("out.parquet")
pl.read_parquet("out.parquet")
plain = lambda column: column.cast(pa.string()) if pa.types.is_dictionary(column.type) else column
print(json.dumps([f"{name}: {out[name].type}" for name in source.column_names if not plain(out[name]).equals(plain(source[name]))]))`,
  );
  expect(changed).toEqual([]);
});

test('time zones, categories and durations come back in the library that wrote them', () => {
  const cwd = folderWith();
  python(
    cwd,
    `times = pd.date_range("2024-01-30 09:30", periods=3, tz="Asia/Tokyo", unit="s")
frame = pd.DataFrame({"time": times, "close": [1.5, 2.5, 2.0], "venue": pd.Categorical(["x", "y", "x"]), "wait": times - times[0]})
frame = frame.assign(grade=pd.Categorical([1, 2, 1]), unset=pd.Categorical([None] * 3, ["a"]))
frame.to_parquet("pandas.parquet")
pl.from_pandas(frame).with_columns(side=pl.lit("buy", pl.Enum(["sell", "buy"])), note=pl.lit("a"), tags=pl.concat_list("venue")).write_parquet("polars.parquet")`,
  );
  label(cwd, 'pandas.parquet', 'polars.parquet');
  const zones = python(
    cwd,
    `zones = []
for name in ["pandas", "polars"]:
    for library in [pl, pd]:
        source, out = library.read_parquet(f"{name}.parquet"), library.read_parquet(f"{name}.direction.parquet")
        for column in source.columns:
            assert (str(out[column].dtype), str(out[column].to_list())) == (str(source[column].dtype), str(source[column].to_list())), (name, column)
    assert not getattr(out.get("side"), "cat", out["venue"].cat).ordered
    zones.append(str(out["label_end"][0]))
print(json.dumps(zones))`,
  );
  expect(zones).toEqual(['2024-01-31 09:30:00+09:00', '2024-01-31 09:30:00+09:00']);
});

test('a page whose header is cut short is refused', async () => {
  const bytes = await written(await read(['date,close', '2024-01-30,1.5', '2024-01-31,2.5']), 'parquet');
  // In Thrift, a zero ends the header: here, before the lengths of its levels.
  bytes[bytes.indexOf(Buffer.from([0x15, 0x00, 0x15, 0x04, 0x15, 0x00, 0x15]), 4) + 6] = 0;
  expect((await refusal(bytes)).message).toContain('damaged or cannot be read (a page does not fit its column)');
});

test('Parquet is read as pandas and polars write it', async () => {
  const cwd = folderWith();
  const names = python(
    cwd,
    `days = pd.to_datetime(["2024-01-30", "2024-01-31"])
frame = pd.DataFrame({"date": days, "close": [1.5, 2.5]})
for codec in ["snappy", "gzip", "zstd", "brotli", "lz4", "none"]:
    frame.to_parquet(codec, compression=codec)
frame.set_index("date").to_parquet("index")
frame.set_index("date").rename_axis(None).to_parquet("unnamed index")
frame.to_parquet("int96", use_deprecated_int96_timestamps=True)
frame.assign(date=["01/30/2024", "01/31/2024"], close=["1.5", "2.5"]).to_parquet("text")
frame.assign(date=[20240130, 20240131]).to_parquet("compact")
frame.assign(date=[1706572800000, 1706659200000]).to_parquet("epoch")
frame.assign(close=[decimal.Decimal("1.50"), decimal.Decimal("2.50")]).to_parquet("decimal")
pl.DataFrame({"date": days.date.tolist(), "close": [1.5, 2.5]}).write_parquet("polars")
pl.read_parquet("polars").with_columns(id=pl.lit(1, pl.Int128)).write_parquet("int128")
pd.concat({"A": frame.set_index("date"), "B": 2 * frame.set_index("date")}, axis=1).to_parquet(".wide")
import glob; print(json.dumps(glob.glob("*")))`,
  );
  expect(names).toHaveLength(15);
  for (const name of names) {
    const file = await read(readFileSync(path.join(cwd, name)));
    expect([name, timesOf(file), closesOf(file)]).toEqual([name, ['2024-01-30', '2024-01-31'], [1.5, 2.5]]);
  }
  const wide = await read(readFileSync(path.join(cwd, '.wide')));
  expect([symbolsOf(wide), closesOf(wide)]).toEqual([
    ['A', 'B'],
    [1.5, 2.5, 3, 5],
  ]);
});

test('Parquet is written as CSV with every digit', async () => {
  const cwd = folderWith();
  python(
    cwd,
    `pq.write_table(pa.table({
    "date": [datetime.date(2024, 1, 31)], "close": [0.1 + 0.2], "single": pa.array([1.1], pa.float32()), "id": [2**53 + 1],
    "large": pa.array([2**64 - 1], pa.uint64()), "count": pa.array([2**32 - 1], pa.uint32()),
    "fee": [decimal.Decimal("-0.05")], "note": ['a,"b"'], "sizes": [[1, 2]],
}).take([0, 0]), "in.parquet")`,
  );
  const [, , row] = await writtenLines(await read(readFileSync(path.join(cwd, 'in.parquet'))));
  expect(row).toBe(
    '2024-01-31,0.30000000000000004,1.1,9007199254740993,18446744073709551615,4294967295,-0.05,"a,""b""","[1,2]",,incomplete,,,,',
  );
});
