import type { Context } from '../run';
import { child, lastName, type Node } from '../syntax/node';
import { dict, type Dict, NONE, text, type Value } from '../values/value';
import { argument, first, type Handler } from './call';

/** Takes note of a dict that describes a qlib dataset, as a YAML file would. */
export function noteDataset({ run }: Context, node: Node, settings: Dict): Value {
  if (settings.entries.has('segments') && node.cell.file === run.file) run.trace.datasets.push({ settings, node });
  return settings;
}

/** An object stands for the settings that would make it. */
const asSettings: Handler = (call) =>
  dict([
    ['class', text(lastName(child(call.node, 'function') ?? call.node))],
    ['kwargs', dict(call.keywords)],
  ]);

export const QLIB_CLASSES: Record<string, Handler> = {
  'qlib.Alpha158 qlib.Alpha360 qlib.Alpha158vwap qlib.Alpha360vwap qlib.DataHandlerLP qlib.QlibDataLoader': asSettings,
  'qlib.init_instance_by_config': first,
  'qlib.DatasetH qlib.TSDatasetH': (call) =>
    noteDataset(
      call,
      call.node,
      dict(['handler', 'segments'].map((name, at) => [name, argument(call, at, name) ?? NONE])),
    ),
};
