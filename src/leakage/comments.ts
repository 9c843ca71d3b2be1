import type { Document, Finding, Fix, Place } from './finding';
import { LINE_BREAK } from './places';

const DIRECTIVE = /(?:#|\/\/)\s*quantlabel\s*:\s*ignore(-file)?(?: *\[([^\]\n]*)\]|(?![\w-]| *\[))/gi;
const HORIZON = /(?:#|\/\/)\s*quantlabel\s*:\s*horizon\s*[=:]\s*([1-9]\d*)/i;
const ONLY_A_COMMENT = /^\s*(#|\/\/)/;

/** The first comment that states a horizon, with its offsets. */
export function horizonCommentIn(text: string): { bars: number; start: number; end: number } | undefined {
  const match = HORIZON.exec(text);
  return match ? { bars: Number(match[1]), start: match.index, end: match.index + match[0].length } : undefined;
}

/**
 * Drops the findings that a comment silences, and gives the others a fix that writes such a comment, if the
 * language has a `commentMark`.
 */
export function applySilencing(document: Document, findings: Finding[], commentMark?: string): Finding[] {
  if (findings.length === 0) return [];
  const linesByCell = new Map(document.cells.map((cell) => [cell.index, cell.text.split(LINE_BREAK)]));
  const directives = document.cells.flatMap((cell) => directivesIn(cell.text));
  if (directives.length === 0 && !commentMark) return findings;
  const fileWide = directives.filter((each) => each.fileWide);

  return findings.flatMap((finding) => {
    const lines = linesByCell.get(finding.place.cell) ?? [];
    const { start, end } = finding.place;
    const first = ONLY_A_COMMENT.test(lines[start.line - 1] ?? '') ? start.line - 1 : start.line;
    const home = lineForComment(lines, start.line);
    const nearby = directivesIn(lines.slice(first, Math.max(end.line, home) + 1).join('\n'));
    if ([...fileWide, ...nearby].some(({ rules }) => !rules || rules.includes(finding.rule))) return [];
    if (!commentMark) return [finding];
    return [{ ...finding, fixes: [...finding.fixes, silencingFix(finding, home, lines[home] ?? '', commentMark)] }];
  });
}

function directivesIn(text: string) {
  return Array.from(text.matchAll(DIRECTIVE), (match) => ({
    fileWide: Boolean(match[1]),
    rules: match
      .at(2)
      ?.toLowerCase()
      .split(/[\s,]+/),
    end: match.index + match[0].length,
  }));
}

/** The first line from `line` on that can end in a comment: not continued by a backslash, nor within a long string. */
function lineForComment(lines: string[], line: number): number {
  let inString = false;
  for (; line < lines.length - 1; line++) {
    if (lines[line].split(/"""|'''/).length % 2 === 0) inString = !inString;
    if (!inString && !lines[line].endsWith('\\')) break;
  }
  return line;
}

function silencingFix({ rule, place }: Finding, line: number, text: string, commentMark: string): Fix {
  const at = (column: number): Place => ({ ...place, start: { line, column }, end: { line, column } });
  const list = directivesIn(text).find((each) => each.rules && !each.fileWide);
  const edit = list
    ? { place: at(list.end - 1), text: `, ${rule}` }
    : { place: at(text.trimEnd().length), text: `  ${commentMark} quantlabel: ignore[${rule}]` };
  return { title: `Ignore ${rule} on this line`, edits: [edit] };
}
