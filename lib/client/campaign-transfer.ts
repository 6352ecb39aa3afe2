import {
  EXPORT_NOTICE_HEADER,
  PROGRESS_TYPE,
  type ImportLine,
  type ImportProgress,
} from '@/lib/formats/campaign-transfer';

const UNREACHABLE = 'Tablewright cannot be reached. Check that it is still running.';
const BROKEN_OFF = 'The connection broke. Look among your campaigns before you import it again.';

export type UploadProgress = ImportProgress | { stage: 'sending'; done: number };

function lineIn(text: string | undefined): ImportLine | undefined {
  try {
    return JSON.parse(text ?? '') as ImportLine;
  } catch {
    return undefined;
  }
}

function refusalIn(line: ImportLine | undefined, status: number): Error {
  if (line && 'error' in line) return new Error(line.error);
  return new Error(status === 200 ? BROKEN_OFF : `The server could not do that (${status}).`);
}

function unreachable(): never {
  throw new Error(UNREACHABLE);
}

export async function fetchExport(
  campaignId: string,
): Promise<{ zip: Blob; notice: string | null }> {
  const response = await fetch(`/api/campaigns/${campaignId}/export`).catch(unreachable);
  if (!response.ok) throw refusalIn(lineIn(await response.text()), response.status);
  const notice = new URLSearchParams(response.headers.get(EXPORT_NOTICE_HEADER) ?? '').get('text');
  return { zip: await response.blob().catch(unreachable), notice };
}

/** Gives the new campaign's id. It does without `fetch`, which cannot tell how much it has sent. */
export function uploadCampaign(
  zip: Blob,
  signal: AbortSignal,
  onProgress: (progress: UploadProgress) => void,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded }) =>
      onProgress({ stage: 'sending', done: loaded / zip.size });
    request.onprogress = () => {
      const line = lineIn(request.responseText.split('\n').at(-2));
      if (line && 'stage' in line) onProgress(line);
    };
    request.onload = () => {
      const line = lineIn(request.responseText.trim().split('\n').at(-1));
      if (line && 'id' in line) resolve(line.id);
      else reject(refusalIn(line, request.status));
    };
    request.onerror = request.onabort = () => reject(new Error(BROKEN_OFF));
    signal.addEventListener('abort', () => request.abort());
    request.open('POST', '/api/campaigns/import');
    request.setRequestHeader('Accept', PROGRESS_TYPE);
    onProgress({ stage: 'sending', done: 0 });
    request.send(zip);
  });
}
