const TOKEN = /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|\\\r?\n|[()[\]{}"'\n]/g;
const DANGLING = /(?:[-+*/%&|<>=.]|\b(?:and|or|not|in|is|if|else|lambda|import|from))$/;
const FINISHED = /(?:\bimport\s*\*|\.\.\.|\b\d+\.)$/;
const HEADER = /^(?:if|elif|else|for|while|def|class|with|try|except)\b/;

/**
 * Makes each statement that is still being typed do nothing, keeping every offset. Left to itself, the parser would
 * read the lines below an open bracket or a dangling operator as part of that statement.
 */
export function withoutUnfinishedLines(code: string): string {
  const pieces: string[] = [];
  for (let start = 0; start < code.length;) {
    const end = endOfStatement(code, start);
    const next = end ?? (code.indexOf('\n', start) + 1 || code.length);
    const statement = code.slice(start, next);
    pieces.push(end === undefined || isUnfinished(statement) ? idle(statement) : statement);
    start = next;
  }
  return pieces.join('');
}

/** No statement is this long, so the search for a closing bracket may stop there. */
const MAX_LINES = 400;

function endOfStatement(code: string, start: number): number | undefined {
  let [depth, lines] = [0, 0];
  TOKEN.lastIndex = start;
  for (let match = TOKEN.exec(code); match; match = TOKEN.exec(code)) {
    const [token] = match;
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (token === '"' || token === "'") return undefined;
    else if (token === '\n' && depth === 0) return TOKEN.lastIndex;
    if (depth < 0 || (token === '\n' && ++lines > MAX_LINES)) return undefined;
  }
  return depth === 0 ? code.length : undefined;
}

function isUnfinished(statement: string): boolean {
  const bare = statement.replace(TOKEN, (token) => (token.startsWith('#') ? '' : token.slice(0, 1))).trim();
  return HEADER.test(bare) ? !bare.includes(':') : DANGLING.test(bare) && !FINISHED.test(bare);
}

const idle = (statement: string) => statement.replace(/\S[^]*/, (code) => '0' + code.slice(1).replace(/./g, ' '));
