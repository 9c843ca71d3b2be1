import { describeBootstrap } from '../../core/bootstrap/samples';
import { bootstrapFile } from '../../engine/folds/bootstrap-job';
import { ThreadCrew } from '../../engine/threads/thread-crew';
import { deliver, type OutputFlags } from './deliver';

export async function runBootstrap(path: string, flags: OutputFlags): Promise<void> {
  const { input, report, json } = await bootstrapFile(path, flags, new ThreadCrew());
  await deliver(flags, input, describeBootstrap(report), json);
}
