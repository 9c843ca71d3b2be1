import { foldsView } from '../folds/folds-view';
import { type Job, jobOfRecipe, type JobReport, runJob } from '../jobs';
import { save, type Saved, type SaveOptions } from '../saving/save';
import { SCORE_HANDLERS } from '../scoring/handlers';
import { TRAINING_HANDLERS, type TrainingRequests } from '../training/handlers';
import { crossTable, inCell } from '../views/comparison';
import { distribution } from '../views/distribution';
import { findEvent } from '../views/event';
import { barAt, fileFacts, seriesFacts } from '../views/facts';
import { overlap } from '../views/overlap';
import { priceWindow } from '../views/price-window';
import type { Handlers } from './messages';
import type { Selection, Settings, ViewRequests } from './requests';
import type { Session } from './session';

/** What only the editor asks. */
export interface EditorRequests {
  symbols(params: Pick<Settings, 'reading'>): { symbol: string | null; from: number; to: number }[];
  save(params: Settings & SaveOptions): Saved;
  job(params: Job): JobReport;
  recipe(params: { file: string }): Job;
}

export type EngineRequests = ViewRequests & EditorRequests & TrainingRequests;

export const HANDLERS: Handlers<EngineRequests, Session> = {
  open: async ({ reading }, session) => fileFacts(await session.file(reading)),
  series: async ({ reading, bar }, session) => seriesFacts(await session.file(reading), bar),
  barAt: async ({ reading, near, time }, session) => barAt(await session.file(reading), near, time),
  summary: async (params, session) => (await session.subject(params)).summary,
  window: async (params, session) => priceWindow(await session.subject(params), params, await select(params, session)),
  event: async (params, session) => findEvent(await session.subject(params), params, await select(params, session)),
  distribution: async (params, session) => distribution(await session.subject(params)),
  overlap: async (params, session) => overlap(await session.subject(params)),
  folds: async (params, session) => foldsView(await session.subject(params), params.cv),
  compare: async ({ other, ...settings }, session) =>
    crossTable(await session.subject(settings), await session.subject({ ...settings, options: other }, 'compared')),
  trial: async (params, session) => (await session.subject(params, 'tried')).summary,

  symbols: async ({ reading }, session) => (await session.file(reading)).bars.series,
  save: async (params, session) => save(await session.study(params.reading), await session.subject(params), params),
  job: (job, session) => runJob(job, session.crew),
  recipe: ({ file }) => Promise.resolve(jobOfRecipe(file)),

  ...TRAINING_HANDLERS,
  ...SCORE_HANDLERS,
};

async function select({ selection, ...settings }: Settings & { selection?: Selection }, session: Session) {
  if (!selection) return undefined;
  const other = await session.subject({ ...settings, options: selection.other }, 'compared');
  return inCell(await session.subject(settings), other, selection);
}
