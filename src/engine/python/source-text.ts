/** Python source from parts. The user's text gets in only through `literal`. */

const WIDTH = 100;

export type Part = string | false | null | undefined;

/** A string, with all that is invisible escaped. */
export function literal(text: string): string {
  const escape = (character: string) => `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`;
  return JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escape);
}

export function listOf(texts: readonly string[]): string {
  return `[${texts.map(literal).join(', ')}]`;
}

/** A dictionary that gives each of `keys` the same expression. */
export function eachTo(keys: readonly string[], value: string): string {
  return `{${keys.map((key) => `${literal(key)}: ${value}`).join(', ')}}`;
}

export function lines(...parts: Part[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

/** `opening(a, b)`, or an argument a line where that is too long. */
export function call(opening: string, ...parts: Part[]): string {
  const given = parts.filter((part) => typeof part === 'string');
  const short = `${opening}(${given.join(', ')})`;
  return short.length <= WIDTH ? short : lines(`${opening}(`, ...given.map((part) => `    ${part},`), ')');
}
