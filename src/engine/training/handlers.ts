import type { BootstrapReport } from '../../core/bootstrap/samples';
import type { RawValues } from '../../core/options/option';
import { bootstrapFile } from '../folds/bootstrap-job';
import { foldsJson, splitFile } from '../folds/folds-job';
import { pythonFor } from '../python/python-job';
import type { Handlers } from '../service/messages';
import type { Session } from '../service/session';
import { type Target, writeResult } from './write-result';

interface Order {
  /** A labelled file, or its recipe. */
  labelled: string;
  options: RawValues;
}

/** What the editor makes of a labelled file that has been saved. */
export interface TrainingRequests {
  python(params: Order): string;
  writeNotebook(params: Order & Target): void;
  writeFolds(params: Order & Target): void;
  writeBootstrap(params: Order & Target): BootstrapReport;
}

export const TRAINING_HANDLERS: Handlers<TrainingRequests, Session> = {
  python: async ({ labelled, options }, { crew }) => (await pythonFor(labelled, options, undefined, crew)).text,

  async writeNotebook({ labelled, options, ...target }, { crew }) {
    const { input, text } = await pythonFor(labelled, options, target.out, crew);
    writeResult(target, input, [text]);
  },

  async writeFolds({ labelled, options, ...target }, { crew }) {
    const report = await splitFile(labelled, options, crew);
    writeResult(target, report.file.path, foldsJson(report));
  },

  async writeBootstrap({ labelled, options, ...target }, { crew }) {
    const { input, report, json } = await bootstrapFile(labelled, options, crew);
    writeResult(target, input, json());
    return report;
  },
};
