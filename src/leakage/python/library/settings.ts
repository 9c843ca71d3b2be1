import path from 'node:path';
import { unknown } from '../values/data';
import { isPurgeName } from '../values/names';
import { dict, type Instance, isGiven, list, NONE, numberIn, printed, text, textIn, type Value } from '../values/value';
import { argument, type Call, first, type Handler } from './call';

export const instanceOf = (attributes: Iterable<[string, Value]> = []): Instance => ({
  kind: 'instance',
  attributes: new Map(attributes),
});

/** The name and the default of a command-line option, as argparse and click declare one. */
export function optionOf(call: Pick<Call, 'args' | 'keywords' | 'isOpen'>): [string, Value] {
  const flags = call.args.flatMap((each) => textIn(each) ?? []);
  const longest =
    flags.find((each) => !each.startsWith('-')) ?? flags.find((each) => each.startsWith('--')) ?? flags[0];
  const name = textIn(call.keywords.get('dest')) ?? (longest ?? '').replace(/^-+/, '').replaceAll('-', '_');
  // A switch, or an option without a default, is whatever the user passes.
  const isSwitch = call.keywords.has('action') || call.keywords.has('is_flag');
  return [name, (isSwitch ? undefined : argument(call, undefined, 'default')) ?? unknown()];
}

/** A parser stands for the namespace that it will return. */
export function parserMethod(parser: Instance, name: string, call: Call): Value | undefined {
  if (name === 'add_argument') parser.attributes.set(...optionOf(call));
  if (name === 'set_defaults') for (const entry of call.keywords) parser.attributes.set(...entry);
  if (name === 'parse_known_args') return list([parser, unknown()]);
  return /^(add_|parse_args|set_defaults)/.test(name) ? parser : undefined;
}

/** A config that is not known is taken to lack a key, as long as that cannot make a sound gap look too short. */
export const isUsableDefault = (key: Value | undefined, value: Value | undefined) =>
  isGiven(value) && value.kind !== 'dict' && !isPurgeName(textIn(key));

export const joinedPath = (parts: Value[]) =>
  text(parts.map(printed).reduce((base, part) => (path.isAbsolute(part) ? part : path.join(base, part)), ''));

export const SETTINGS_FUNCTIONS: Record<string, Handler> = {
  ArgumentParser: () => instanceOf(),
  'SimpleNamespace Namespace': (call) => instanceOf(call.keywords),
  'EasyDict AttrDict Munch Box OrderedDict': (call) => call.args.at(0) ?? dict(call.keywords),
  'vars asdict': ({ args: [object] }) => (object?.kind === 'instance' ? dict(object.attributes, true) : object),
  'dataclasses.replace': ({ args: [object], keywords }) =>
    object?.kind === 'instance' ? { ...object, attributes: new Map([...object.attributes, ...keywords]) } : undefined,
  'dataclasses.field pydantic.Field typer.Option typer.Argument attr.ib attrs.field'(call) {
    const factory = argument(call, undefined, 'default_factory');
    return factory ? call.invoke(factory) : (call.args.at(0) ?? call.keywords.get('default') ?? NONE);
  },
  'streamlit.slider streamlit.number_input': (call) => argument(call, 3, 'value') ?? unknown(),
  'streamlit.selectbox streamlit.radio'(call) {
    const options = argument(call, 1, 'options');
    const chosen = options?.kind === 'list' ? options.items.at(numberIn(argument(call, 2, 'index')) ?? 0) : undefined;
    // Any of the named choices may be taken, but a number has to be settled on.
    return chosen?.kind === 'number' ? chosen : unknown();
  },
  'getenv environ.get': (call) => argument(call, 1, 'default') ?? unknown(),
  'Path PurePath path.join': (call) => joinedPath(call.args),
  'path.dirname': (call) => text(path.dirname(printed(call.args.at(0) ?? NONE))),
  'open path.abspath path.realpath path.normpath path.expanduser fspath': first,
};
