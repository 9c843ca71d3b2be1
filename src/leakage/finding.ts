export type Severity = 'warning' | 'information';

/** Both count from 0, columns in UTF-16 units. In a notebook, lines count from the start of their cell. */
export interface Position {
  line: number;
  column: number;
}

export interface Place {
  file: string;
  /** The cell's index among all the notebook's cells; null in any other file. */
  cell: number | null;
  start: Position;
  end: Position;
}

export interface Fix {
  title: string;
  edits: { place: Place; text: string }[];
}

export interface Finding {
  /** The id of one of the catalogue's rules. */
  rule: string;
  severity: Severity;
  place: Place;
  message: string;
  /** In bars. */
  horizon: number | null;
  gap: number | null;
  /** Such as where the horizon comes from. */
  related: { place: Place; message: string }[];
  /** The best first. */
  fixes: Fix[];
}

/** A judgement without a place, which holds for a config as well as for code. */
export type Verdict = Pick<Finding, 'rule' | 'severity' | 'message' | 'horizon' | 'gap'>;

/** A script is one cell with a null index; a notebook is its code cells, in order. */
export interface Document {
  file: string;
  cells: { index: number | null; text: string }[];
}

/** All that a check may know beyond the document itself. */
export interface Surroundings {
  /** Where imports and relative paths are looked up, after the document's own folder. */
  roots: string[];
  /** The text of a file by its absolute path, unsaved edits included. Undefined if it is absent or too large. */
  read(file: string): string | undefined;
  /** The horizon in bars that the user states for labels whose horizon cannot be inferred. */
  horizon?: number;
}

/** Code that runs several times, as for each of several horizons, and a YAML alias show one place more than once. */
export function worstOfEachPlace(findings: Finding[]): Finding[] {
  const worst = new Map<string, Finding>();
  const weightOf = ({ severity, horizon }: Finding) => (severity === 'warning' ? (horizon ?? 0) : -1);
  for (const finding of findings) {
    const key = JSON.stringify([finding.rule, finding.place]);
    const other = worst.get(key);
    if (!other || weightOf(finding) > weightOf(other)) worst.set(key, finding);
  }
  return [...worst.values()];
}
