import { InputError } from '../core/input-error';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than this system allows',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its path is a loop of links',
};

/** A refusal by the file system as an InputError in plain words; any other error as it is. */
export function explainFileError(error: unknown, verb: 'read' | 'write', file: string): unknown {
  const cause = CAUSES[(error as NodeJS.ErrnoException | undefined)?.code ?? ''];
  return cause ? new InputError(`Cannot ${verb} ${file}: ${cause}.`) : error;
}
