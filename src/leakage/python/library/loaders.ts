import path from 'node:path';
import { InputError } from '../../../core/input-error';
import { parseRecipe, recipePathOf } from '../../../data/recipe/recipe';
import type { ConfigNode } from '../../config/config-node';
import { parseConfig } from '../../config/parse-config';
import type { ConfigFormat } from '../../files/file-kind';
import { placesIn } from '../../places';
import { type Data, derived, leadOf, unknown, withDoubt } from '../values/data';
import type { Lead } from '../values/lead';
import { newRows } from '../values/rows';
import { dict, flag, list, NONE, number, printed, text, textIn, type Value } from '../values/value';
import { argument, type Call, type Handler, type Method } from './call';

const SECONDS_A_DAY = 86_400;

/** Reads a file that the code names, from wherever the code is likely to be run. */
function read({ run, node }: Call, name: string, fileFor = (file: string) => file) {
  const folders = [path.dirname(run.file), ...run.surroundings.roots, path.dirname(node.cell.file)];
  for (const file of new Set(folders.map((folder) => fileFor(path.resolve(folder, name))))) {
    const content = run.surroundings.read(file);
    if (content !== undefined) return { file, content };
  }
  return undefined;
}

/** A placeholder stands where part of a path is not known. */
const fileNameIn = (value: Value | undefined) => (textIn(value)?.includes('{') ? undefined : textIn(value));

const loadConfig =
  (format: ConfigFormat): Handler =>
  (call) => {
    const name = fileNameIn(call.args.at(0));
    const found = name && /^[^\n]+\.\w+$/.test(name) ? read(call, name) : undefined;
    const root = found && parseConfig(found.file, found.content, format);
    return root ? valueOf(root) : unknown();
  };

function valueOf(node: ConfigNode): Value {
  if (node.kind === 'map') return dict(Array.from(node.entries, ([key, entry]) => [key, valueOf(entry)]));
  if (node.kind === 'list') return list(node.items.map(valueOf));
  if (typeof node.value === 'number') return number(node.value, node.place);
  return node.value === null ? NONE : typeof node.value === 'string' ? text(node.value) : flag(node.value);
}

const loadTable =
  (isPolars: boolean): Handler =>
  (call) => {
    const table = unknown(newRows({ isPolars }));
    const file = argument(call, 0, 'filepath_or_buffer', 'path', 'source');
    const saved = file && call.run.saved.get(printed(file));
    // Other code may have rewritten the file since, with fewer columns.
    if (saved) return withDoubt(saved);
    const name = fileNameIn(file);
    const found = name && /\.(csv|tsv|txt|gz|parquet)$/i.test(name) ? read(call, name, recipePathOf) : undefined;
    return found ? withRecipe(table, found.file, found.content) : table;
  };

/** A file that we labelled says in its recipe which columns look ahead, and how far. */
function withRecipe(table: Data, file: string, content: string): Data {
  let recipe;
  try {
    recipe = parseRecipe(content);
  } catch (error) {
    if (error instanceof InputError) return table;
    throw error;
  }
  const { source } = table.rows;
  const { lookAhead, symbolsPerTimestamp = 1, barSeconds, labelColumns = ['label'] } = recipe;
  if (!lookAhead) return table;
  source.symbols = symbolsPerTimestamp;
  source.barDays = barSeconds && barSeconds / SECONDS_A_DAY;
  const stated = /"lookAhead"\s*:\s*\d+/.exec(content);
  const origin = placesIn(file, content)(stated?.index ?? 0, (stated?.index ?? 0) + (stated?.[0].length ?? 0));
  const lead: Lead = { bars: lookAhead, origin, within: table.rows, tail: 'empty' };
  // A meta-label's side is known when its trade is entered.
  const ahead = labelColumns.filter((name) => name !== 'label_side');
  return { ...table, columns: new Map(ahead.map((name) => [name, { lead }])) };
}

export const saveTable: Method = (table, call) => {
  const file = call.args.at(0);
  if (file && leadOf(table)) call.run.saved.set(printed(file), derived(table));
  return unknown();
};

export const LOADERS: Record<string, Handler> = {
  'json.load json.loads': loadConfig('json'),
  'yaml.load yaml.safe_load yaml.full_load omegaconf.load': loadConfig('yaml'),
  'toml.load toml.loads tomllib.load tomllib.loads tomli.load tomli.loads': loadConfig('toml'),
  'read_csv read_table read_parquet read_pickle read_feather read_excel': loadTable(false),
  'polars.read_csv polars.scan_csv polars.read_parquet polars.scan_parquet': loadTable(true),
};
