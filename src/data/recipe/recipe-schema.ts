import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { CV_OPTIONS } from '../../core/folds/cv-options';
import { METHODS } from '../../core/methods';
import { METHOD_OPTION, optionsOf } from '../../core/options/label-options';
import type { Option, OptionTable } from '../../core/options/option';
import { READING_OPTIONS } from '../reading-options';
import { RECIPE } from './recipe';

/** What lets an editor complete and validate a recipe. */
export function recipeJsonSchema(): JsonSchema {
  const outline = toJsonSchema(RECIPE);
  const sections = {
    options: labelOptionsSchema(),
    reading: tableSchema(READING_OPTIONS),
    cv: tableSchema(CV_OPTIONS),
  };
  const properties = { ...outline.properties };
  for (const [name, schema] of Object.entries(sections)) {
    properties[name] = { description: (properties[name] as JsonSchema).description, ...schema };
  }
  return { ...outline, title: 'Quant Label recipe', properties };
}

/** Each method has its own options, and `method` may be left out for the default one. */
function labelOptionsSchema(): JsonSchema {
  return {
    type: 'object',
    properties: tableSchema(METHOD_OPTION).properties,
    allOf: METHODS.map((method) => ({
      if: {
        properties: { method: { const: method.name } },
        required: method.name === METHOD_OPTION.method.default ? [] : ['method'],
      },
      then: tableSchema(optionsOf(method)),
    })),
  };
}

function tableSchema(table: OptionTable): JsonSchema {
  const properties = Object.entries(table).map(
    ([name, option]) => [name, { description: option.help, default: option.default, ...valueSchema(option) }] as const,
  );
  return { type: 'object', properties: Object.fromEntries(properties), additionalProperties: false };
}

function valueSchema(option: Option): JsonSchema {
  switch (option.kind) {
    case 'switch':
      return { type: 'boolean' };
    case 'choice':
      return { enum: [...option.choices] };
    case 'integer':
    case 'number':
      return { type: option.kind, minimum: option.min, maximum: option.max };
    case 'column':
      return { type: 'string' };
    default:
      return { type: option.kind === 'horizon' ? ['string', 'integer'] : 'string', examples: [...option.examples] };
  }
}
