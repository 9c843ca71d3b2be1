import { idleMagicAt, isForeign } from './magics';

const TOKEN = /#.*|"""|'''|\\\r?\n|[()[\]{}"'\n]/g;
const DANGLING = /(?:[-+*/%&|<>=.]|\b(?:and|or|not|in|is|if|else|lambda|import|from))$/;
const FINISHED = /(?:\bimport\s*\*|\.\.\.|\b\d[\d_]*\.)$/;
const HEADER = /^\s*(?:if|elif|else|for|while|def|class|with|try|except)\b/;

/** No expression goes on with one of these words. */
const NEW_STATEMENT = /[ \t]*(?:def|class|import|return|while|with|try) /y;

/** Text with more unfinished statements than this is hardly Python. */
const MAX_REPAIRS = 50;

/**
 * Makes magics, and statements that are still being typed, do nothing, keeping every offset. Left to itself, the parser
 * would read the lines below an open bracket or a dangling operator as part of that statement.
 */
export function repaired(code: string): string {
  if (isForeign(code)) return '';
  let [result, repairs] = ['', 0];
  for (let start = 0; start < code.length && repairs < MAX_REPAIRS;) {
    let replacement = idleMagicAt(code, start);
    const end = replacement ? undefined : endOfFinished(code, start);
    if (end === undefined && !replacement) {
      replacement = idle(code.slice(start, code.indexOf('\n', start) + 1 || code.length));
      repairs++;
    }
    if (replacement) result += code.slice(result.length, start) + replacement;
    start = end ?? result.length;
  }
  return result + code.slice(result.length);
}

/** Where the statement at `start` ends, unless it is unfinished. */
function endOfFinished(code: string, start: number): number | undefined {
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let match = TOKEN.exec(code); match; match = TOKEN.exec(code)) {
    const [token] = match;
    const isEnd = depth === 0 && (token === '\n' || token.startsWith('#'));
    if (isEnd)
      return isUnfinished(code.slice(start, match.index))
        ? undefined
        : code.indexOf('\n', match.index) + 1 || code.length;
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (token.startsWith('"') || token.startsWith("'"))
      TOKEN.lastIndex = endOfString(code, TOKEN.lastIndex, token);
    NEW_STATEMENT.lastIndex = TOKEN.lastIndex;
    if (depth < 0 || TOKEN.lastIndex === 0 || (token === '\n' && NEW_STATEMENT.test(code))) return undefined;
  }
  return depth === 0 && !isUnfinished(code.slice(start)) ? code.length : undefined;
}

/** 0 if the string is not closed. */
function endOfString(code: string, from: number, quote: string): number {
  for (let at = from; at < code.length; at++) {
    const character = code[at];
    if (character === '\\') at += code[at + 1] === '\r' ? 2 : 1;
    else if (character === quote[0] && code.startsWith(quote, at)) return at + quote.length;
    else if (character === '\n' && quote.length === 1) break;
  }
  return 0;
}

function isUnfinished(statement: string): boolean {
  if (HEADER.test(statement)) return !statement.includes(':');
  const ending = statement.trimEnd().slice(-20);
  return DANGLING.test(ending) && !FINISHED.test(ending);
}

/** A header keeps its block, under a condition that is not known. */
const idle = (line: string) =>
  line.replace(/\S.*/, (code) => (HEADER.test(code) && code.length >= 5 ? 'if _:' : '0').padEnd(code.length));
