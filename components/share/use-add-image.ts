import { api, ApiError } from '@/lib/client/api';
import { notify } from '@/lib/client/notices';
import { usePrepSync } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { MAX_IMAGE_BYTES, type AddedImage } from '@/lib/formats/image-upload';
import type { PrepImage } from '@/lib/prep/records/image';

const LONGEST_NAME = 200;

type Upload<Result> = (file: File, name?: string) => Promise<Result | null>;

/** Uploads a file and gives its record, or tells the GM why not and gives null. */
export function useUploadImage(): Upload<PrepImage> {
  const campaign = useCampaign();
  const syncPrep = usePrepSync();

  return async (file, name = file.name.replace(/\.\w+$/, '')) => {
    try {
      // The server would refuse it too, but a browser still sending reports that as a lost network.
      if (file.size > MAX_IMAGE_BYTES) throw new ApiError(413, 'An image can be at most 25 MB.');
      const query = new URLSearchParams({ name: name.trim().slice(0, LONGEST_NAME) || 'Image' });
      const address = `${campaign.api}/images?${query}`;
      const { image, prepRevision } = await api<AddedImage>(address, { body: file });
      syncPrep(prepRevision);
      return image;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      notify(`${file.name} was not added. ${error.message}`);
      return null;
    }
  };
}

/** The same, where the id is all that is wanted. */
export function useAddImage(): Upload<string> {
  const upload = useUploadImage();
  return async (file, name) => (await upload(file, name))?.id ?? null;
}
