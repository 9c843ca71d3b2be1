import * as v from 'valibot';
import { InputError } from '../../core/input-error';
import { splitExtension } from '../file-names';

export const RECIPE_EXTENSION = '.labels.json';
export const FORMAT_VERSION = 1;

const described = <Schema extends v.GenericSchema>(schema: Schema, text: string) => v.pipe(schema, v.description(text));
const count = (text: string) => v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.description(text)));
const values = (text: string) => described(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), text);

const fingerprint = {
  bytes: count('The size of the file when the labels were saved.'),
  crc32: count('Its CRC-32 then.'),
};

/** The outline of a recipe. The values in `options`, `reading` and `cv` are checked by the tables that declare them. */
export const RECIPE = v.strictObject({
  $schema: v.optional(v.string()),
  formatVersion: described(v.literal(FORMAT_VERSION), 'The version of this format.'),
  source: v.strictObject({
    path: described(v.string(), "The file of prices, from this recipe's folder."),
    ...fingerprint,
  }),
  output: v.optional(
    v.strictObject({
      path: described(
        v.string(),
        'The labelled file, beside this recipe and named like it. Its extension sets the format.',
      ),
      onlyLabels: v.optional(described(v.boolean(), "Leave out the source's cells, but for time and symbol.")),
      ...fingerprint,
    }),
  ),
  options: values('How to label.'),
  reading: v.optional(values('How to read the source. What is left out is settled from the file.')),
  cv: v.optional(values('How to split the labels for cross-validation.')),
  columns: v.optional(described(v.record(v.string(), v.string()), 'Which column was read as what. Written on saving.')),
  labelColumns: v.optional(described(v.array(v.string()), 'The columns that look ahead. Written on saving.')),
  lookAhead: count('The most bars that a label looks ahead. Written on saving.'),
  symbolsPerTimestamp: count('The most symbols on one timestamp. Written on saving.'),
  barSeconds: v.optional(described(v.number(), 'The usual time between bars. Written on saving.')),
});

export type Recipe = v.InferOutput<typeof RECIPE>;

export function isRecipePath(file: string): boolean {
  return file.toLowerCase().endsWith(RECIPE_EXTENSION);
}

/** Where the recipe of a labelled file is. */
export function recipePathOf(labelledFile: string): string {
  return splitExtension(labelledFile)[0] + RECIPE_EXTENSION;
}

/** Throws an InputError that says what is wrong. */
export function parseRecipe(text: string): Recipe {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(`The recipe is not valid JSON: ${(error as SyntaxError).message}.`);
  }
  if (v.is(v.object({ formatVersion: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), json)) {
    throw new InputError(`The recipe has format version ${json.formatVersion}, which needs a newer Quant Label.`);
  }
  const parsed = v.safeParse(RECIPE, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const key = v.getDotPath(issue);
  if (key === null) throw new InputError('The recipe is not a JSON object.');
  if (issue.expected === 'never') throw new InputError(`The recipe has an unknown key "${key}".`);
  if (issue.input === undefined) throw new InputError(`The recipe lacks "${key}".`);
  throw new InputError(
    `In the recipe, "${key}" should be ${issue.expected ?? 'a whole number'}, not ${issue.received}.`,
  );
}

export function formatRecipe(recipe: Recipe): string {
  return `${JSON.stringify(recipe, null, 2)}\n`;
}
