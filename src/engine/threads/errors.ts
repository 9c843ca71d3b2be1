import { type Choice, InputError } from '../../core/input-error';

/** An error as plain data: sent as it is to another thread, it would lose its class and its fields. */
export interface PackedError {
  name: string;
  message: string;
  stack?: string;
  /** Of a failed system call, such as ENOSPC. */
  code?: string;
  option?: string;
  choices?: readonly Choice[];
}

export function packError(error: unknown): PackedError {
  const { name, message, stack, code, option, choices }: PackedError =
    error instanceof Error ? error : new Error(String(error));
  return { name, message, stack, code, option, choices };
}

export function unpackError(packed: PackedError): Error {
  return Object.assign(
    packed.name === 'InputError' ? new InputError(packed.message) : new Error(packed.message),
    packed,
  );
}
