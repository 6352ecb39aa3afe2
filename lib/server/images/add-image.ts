import type { AddedImage } from '@/lib/formats/image-upload';
import type { PrepImage } from '@/lib/prep/records/image';
import { newId } from '../entropy';
import { saveRecords } from '../prep/save-records';
import { prepChanged } from '../screen/prep-changed';
import { reEncode } from './re-encode';

export async function addImage(
  campaignId: string,
  name: string,
  upload: Buffer,
): Promise<AddedImage> {
  const { mediaType, bytes, width, height } = await reEncode(upload);
  const id = newId();
  const image: PrepImage = { kind: 'image', id, name, width, height };
  const { revision } = await saveRecords(
    campaignId,
    [{ id, baseRevision: null, record: image }],
    (tx) => tx.image.create({ data: { campaignId, id, mediaType, bytes }, select: { id: true } }),
  );
  await prepChanged(campaignId);
  return { image, prepRevision: revision };
}
