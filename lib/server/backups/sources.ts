// Where the file to be restored comes from.
import { chmod, copyFile, open } from 'node:fs/promises';
import { MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE } from '@/lib/formats/backups';
import { RequestError } from '../http/request-error';
import { requireRoom, sizeOf } from './disk';
import { dataFolder } from './shelf';

/** Writes the file to be restored at the path that it is given. */
export type Source = (copy: string) => Promise<void>;

/** A database copied out of a data folder by hand has its latest changes in the log beside it. */
export function fromFile(file: string): Source {
  return async (copy) => {
    for (const ending of ['', '-wal']) {
      const bytes = await sizeOf(file + ending);
      if (bytes === undefined) continue;
      await requireRoom(dataFolder(), bytes);
      await copyFile(file + ending, copy + ending);
      await chmod(copy + ending, 0o600);
    }
  };
}

/** A body need not say how long it is, so the disk is looked at again as it arrives. */
const LOOK_EVERY_BYTES = 8_000_000;

function brokenOff(): never {
  throw new RequestError(400, 'The connection broke before everything had arrived.');
}

/** Writes a request's body to disk as it arrives, and stops as soon as it passes the limit. */
export function fromUpload(request: Request, maxBytes = MAX_UPLOAD_BYTES): Source {
  return async (copy) => {
    const announced = Number(request.headers.get('content-length')) || 0;
    if (announced > maxBytes) throw new RequestError(413, UPLOAD_TOO_LARGE);
    await requireRoom(dataFolder(), announced);

    const reader = request.body?.getReader();
    const file = await open(copy, 'wx', 0o600);
    let [received, lookedAt] = [0, 0];
    try {
      while (reader) {
        const { done, value } = await reader.read().catch(brokenOff);
        if (done) return;
        received += value.length;
        if (received > maxBytes) throw new RequestError(413, UPLOAD_TOO_LARGE);
        await file.appendFile(value);
        if (received - lookedAt < LOOK_EVERY_BYTES) continue;
        lookedAt = received;
        await requireRoom(dataFolder(), 0);
      }
    } finally {
      await file.close();
    }
  };
}
