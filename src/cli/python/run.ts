import { pythonFor } from '../../engine/python/python-job';
import { ThreadCrew } from '../../engine/threads/thread-crew';
import { deliver, type OutputFlags } from '../folds/deliver';

export async function runPython(path: string, flags: OutputFlags): Promise<void> {
  const { input, out = '-', text } = await pythonFor(path, flags, flags.out, new ThreadCrew());
  await deliver({ ...flags, out }, input, [], () => [text]);
}
