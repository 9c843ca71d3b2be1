import type { Node } from './syntax/node';
import { asData, type Data, dataIn, leadOf } from './values/data';
import type { Lead } from './values/lead';
import { isLabelName, isOutcomeName, roleOf } from './values/names';
import type { PositionCut, Rows, Splitter, TimeCut } from './values/rows';
import type { Site } from './values/scope';
import type { Dict, Value } from './values/value';

/** Rows that are trained on. */
export interface Training {
  /** `fit`: a model is fitted on `data` as labels. Otherwise it is only named as labels, or as some training `part`. */
  evidence: 'fit' | 'labels' | 'part';
  data: Data;
  features?: Data;
  site: Site;
  /** It was only handed to a splitter, whose row numbers the code may use in its own way. */
  isOffered?: boolean;
}

/** Rows that are tested on. */
export interface Testing {
  rows: Rows;
  /** A prediction that is not scored may be a live one. */
  evidence: 'name' | 'prediction' | 'score';
}

/** What the interpreter saw happen, in order. */
export class Trace {
  readonly trainings: Training[] = [];
  readonly testings: Testing[] = [];
  readonly splitters: Splitter[] = [];
  /** Splitters that must put each row in a test fold, which a walk-forward split does not. */
  readonly needsEveryRow = new Set<Value | undefined>();
  readonly cuts: (PositionCut | TimeCut)[] = [];
  /** What each column or variable that looks ahead was last set to. */
  readonly leads = new Map<string, Lead>();
  /** The leads of all that was named as a label. */
  readonly labels = new Set<Lead>();
  /** The leads of the columns that were taken out of a part of a table. */
  readonly picked = new Set<Lead>();
  /** The settings of qlib datasets. */
  readonly datasets: { settings: Dict; node: Node }[] = [];
  /** Some model picks its own columns, so what it is given says nothing of what it reads. */
  picksColumns = false;
  /** Counts the labels and trainings seen. */
  events = 0;

  train(evidence: Training['evidence'], data: Data, site: Site, { features, isOffered }: Partial<Training> = {}): void {
    this.events++;
    const labels = data.target ? { ...data, ...data.target, columns: undefined } : data;
    this.trainings.push({
      evidence: data.target && evidence === 'part' ? 'labels' : evidence,
      data: labels,
      features: features ?? (data.target && data),
      site,
      isOffered,
    });
  }

  /** Takes note of what may be a purge of a library's training part, whatever it is then called. */
  purge(data: Data, site: Site): void {
    const cut = data.rows.cuts.at(-2);
    if (cut?.kind === 'fold' && cut.side === 'train') this.train(data.lead ? 'labels' : 'part', data, site);
  }

  test(value: Value | undefined, evidence: Testing['evidence']): void {
    for (const { rows } of dataIn(value)) if (rows.cuts.length > 0) this.testings.push({ rows, evidence });
  }

  /** Takes note of a value that is given a name. */
  name(name: string, value: Value, site: () => Site): void {
    if (value.kind === 'data') this.column(name, value);
    const role = value.kind === 'data' || value.kind === 'list' || value.kind === 'instance' ? roleOf(name) : undefined;
    if (role === 'test') this.test(value, 'name');
    if (role !== 'train') return;
    const data = asData(value);
    if (data.rows.cuts.length > 0 && !data.selects) this.train(isLabelName(name) ? 'labels' : 'part', data, site());
  }

  column(name: string, data: Data): void {
    const lead = data.columns && !data.isClosed ? undefined : leadOf(data);
    if (!lead || data.reads) return;
    this.events++;
    this.leads.delete(name);
    this.leads.set(name, lead);
    if (isOutcomeName(name)) this.labels.add(lead);
  }
}
