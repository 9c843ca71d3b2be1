import * as fs from 'node:fs';
import path from 'node:path';

const DRAFT_NAME = /^\.quantlabel-(\d+)-\w+\.tmp$/;

/** A file that is written beside its target and takes its place only when whole. */
export class Draft {
  readonly fd: number;
  private readonly path: string;
  private readonly target: string;
  private open = true;

  constructor(target: string) {
    const earlier = fs.statSync(target, { throwIfNoEntry: false });
    // Through a link, it is the linked file that is replaced.
    this.target = earlier ? fs.realpathSync(target) : target;
    const folder = path.dirname(this.target);
    removeAbandoned(folder);
    this.path = path.join(folder, `.quantlabel-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
    this.fd = fs.openSync(this.path, 'wx', earlier?.mode);
  }

  /** A full disk may show only now. */
  close(): void {
    if (!this.open) return;
    this.open = false;
    fs.closeSync(this.fd);
  }

  publish(): void {
    this.close();
    fs.renameSync(this.path, this.target);
  }

  /** Does nothing once published. */
  discard(): void {
    try {
      this.close();
    } finally {
      fs.rmSync(this.path, { force: true });
    }
  }
}

/** A killed process cannot clear away its drafts, so the next save in that folder does. */
function removeAbandoned(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const pid = DRAFT_NAME.exec(name)?.[1];
    if (pid !== undefined && !isRunning(Number(pid))) fs.rmSync(path.join(folder, name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
