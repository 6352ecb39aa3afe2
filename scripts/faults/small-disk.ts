// A disk that can really be filled: a tmpfs, in a mount namespace that ends with the process.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const MARK = 'TABLEWRIGHT_TEST_OWN_MOUNTS';
const UNSHARE = ['--map-root-user', '--mount'];
const SIZE = '64m';

export function hasOwnMounts(): boolean {
  return process.env[MARK] !== undefined;
}

/** Runs this script again in a namespace of its own, and says whether it passed. */
export async function runWithOwnMounts(args: string[]): Promise<boolean> {
  const probe = spawnSync('unshare', [...UNSHARE, 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]);
  if (probe.status !== 0) {
    const reason = probe.error?.message ?? probe.stderr.toString().trim();
    console.log('\n== A full disk');
    console.log(`NOT RUN. It needs Linux, with "unshare ${UNSHARE.join(' ')}" allowed: ${reason}`);
    return false;
  }
  const script = [process.execPath, ...process.execArgv, process.argv[1] ?? '', ...args];
  const env = { ...process.env, [MARK]: '1' };
  const child = spawn('unshare', [...UNSHARE, ...script], { stdio: 'inherit', env });
  const passOn = (signal: NodeJS.Signals): void => {
    child.on('close', () => process.exit(1)).kill(signal);
  };
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  await once(child, 'close');
  process.off('SIGINT', passOn).off('SIGTERM', passOn);
  return child.exitCode === 0;
}

export class SmallDisk {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'tablewright-disk-'));
  private readonly ballast = path.join(this.folder, 'ballast');

  constructor() {
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${SIZE}`, 'tmpfs', this.folder]);
  }

  /** Takes all the room that is left, but for so many blocks. */
  fill(spareBlocks = 0): void {
    const { bavail, bsize } = statfsSync(this.folder);
    try {
      appendFileSync(this.ballast, Buffer.alloc(Math.max(0, bavail - spareBlocks) * bsize));
    } catch (error) {
      // The server has written since the room was measured.
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
  }

  free(): void {
    rmSync(this.ballast);
  }

  dispose(): void {
    execFileSync('umount', ['--lazy', this.folder]);
    rmSync(this.folder, { recursive: true });
  }
}
