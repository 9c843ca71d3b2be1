import { parentPort, workerData } from 'node:worker_threads';
import type { Source } from '../../data/price-file';
import { packError } from '../threads/errors';
import { ThreadCrew } from '../threads/thread-crew';
import { type EngineRequests, HANDLERS } from './handlers';
import type { Answer, Progress, Question } from './messages';
import { Session } from './session';

export interface WorkerData {
  source?: Source;
  /** Shared: the id of the request to give up. A busy thread reads no messages. */
  unwanted: Int32Array;
}

export type WorkerMessage = Answer | { progress: Progress };

const PROGRESS_EVERY_MS = 100;

const { source, unwanted } = workerData as WorkerData;
const session = new Session(source, new ThreadCrew());
const post = (message: WorkerMessage) => parentPort?.postMessage(message);

async function answer({ id, name, params }: Question): Promise<void> {
  let reported = performance.now();
  session.crew.watcher = (task, share) => {
    if (Atomics.load(unwanted, 0) === id) throw new Error('The request is no longer wanted.');
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    post({ progress: { task, share } });
  };
  try {
    post({ id, reply: await HANDLERS[name as keyof EngineRequests](params as never, session) });
  } catch (error) {
    post({ id, error: packError(error) });
  }
}

parentPort?.on('message', (question: Question) => void answer(question));
