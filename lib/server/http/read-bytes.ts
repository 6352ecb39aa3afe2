import { capitalised } from '@/lib/engine/words';
import { RequestError } from './request-error';

/** Limits are set in round numbers of either 1,000 or 1,024 bytes. */
function describeSize(bytes: number): string {
  const kilo = bytes % 1000 === 0 ? 1000 : 1024;
  const mega = kilo * kilo;
  if (bytes >= mega) return `${Number((bytes / mega).toFixed(1))} MB`;
  return bytes >= kilo ? `${Math.round(bytes / kilo)} kB` : `${bytes} bytes`;
}

/** Reads a body, and stops as soon as it passes the limit. `what` names it: "An image". */
export async function readBytes(
  request: Request,
  maxBytes: number,
  what: string,
): Promise<Buffer<ArrayBuffer>> {
  function tooLarge(): RequestError {
    const subject = capitalised(what);
    return new RequestError(413, `${subject} can be at most ${describeSize(maxBytes)}.`);
  }

  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();
  if (!request.body) return Buffer.alloc(0);

  const reader = request.body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw new RequestError(400, 'The connection broke before everything had arrived.');
    });
    if (done) return Buffer.concat(chunks);
    size += value.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(value);
  }
}
