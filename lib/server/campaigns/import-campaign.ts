import type { CampaignContents, StoredImage } from '@/lib/formats/campaign-contents';
import { isRefusal, readingCampaignZip } from '@/lib/formats/campaign-folder/read-campaign-zip';
import type { ImportProgress } from '@/lib/formats/campaign-transfer';
import type { PrepRecord } from '@/lib/prep/records';
import { isRequestError, RequestError } from '../http';
import { reEncode, type Encoded } from '../images/re-encode';
import { createCampaign } from './create-campaign';
import { inTurns } from './take-turns';

/** It may throw to give the import up. */
type Report = (progress: ImportProgress) => unknown;

async function readZipped(zip: Uint8Array, report: Report): Promise<CampaignContents> {
  try {
    return await inTurns(readingCampaignZip(zip), (done) => report({ stage: 'reading', done }));
  } catch (error) {
    throw isRefusal(error) ? new RequestError(400, error.message) : error;
  }
}

async function encodeAfresh(
  { id, bytes }: StoredImage,
  { records }: CampaignContents,
): Promise<Encoded> {
  try {
    return await reEncode(Buffer.from(bytes), { isReturning: true });
  } catch (error) {
    if (!isRequestError(error)) throw error;
    const image = records.find((record) => record.id === id);
    const subject = image?.kind === 'image' ? `The image “${image.name}”` : 'An image in the bin';
    throw new RequestError(400, `${subject}: ${error.message}`);
  }
}

/** Anyone may have changed a zip, so its pictures are trusted no more than an upload. */
async function withSafeImages(
  contents: CampaignContents,
  report: Report,
): Promise<CampaignContents> {
  const encoded = new Map<string, Encoded>();
  for (const image of contents.images) {
    report({ stage: 'images', done: encoded.size / contents.images.length });
    encoded.set(image.id, await encodeAfresh(image, contents));
  }
  function measured(record: PrepRecord): PrepRecord {
    const picture = encoded.get(record.id);
    if (record.kind !== 'image' || !picture) return record;
    return { ...record, width: picture.width, height: picture.height };
  }
  return {
    ...contents,
    records: contents.records.map(measured),
    bin: contents.bin.map((binned) => ({ ...binned, record: measured(binned.record) })),
    images: [...encoded].map(([id, { mediaType, bytes }]) => ({ id, mediaType, bytes })),
  };
}

/** Makes a new campaign of an exported zip. All of it is read and checked before any is written. */
export async function importCampaign(
  ownerId: string,
  zip: Uint8Array,
  report: Report,
): Promise<string> {
  const contents = await withSafeImages(await readZipped(zip, report), report);
  return createCampaign(ownerId, contents, (done) => report({ stage: 'writing', done }));
}
