import type { CheckSettings, Problem } from '../../leakage/catalogue';
import type { Source } from '../../leakage/checker';

export interface CheckRequest {
  /** An open document as it stands, or the path of a file to read. */
  source: Source | string;
  roots: string[];
  settings: CheckSettings;
  /** The text of each file with unsaved edits, by path. */
  unsaved: Map<string, string>;
}

export interface CheckReply {
  problems: Problem[];
  /** Every other file that the check asked for, found or not. */
  reads: string[];
  /** Why the source could not be checked. */
  refusal?: string;
}

export interface Tasks {
  check(request: CheckRequest): Promise<CheckReply>;
  find(folder: string): Promise<{ files: string[]; failures: string[] }>;
}

export interface Call {
  task: keyof Tasks;
  input: unknown;
}
