import { MAX_IMAGE_MEGAPIXELS } from '@/lib/formats/image-upload';
import { RequestError } from '../http';

/** Enough for a 4K TV, and little enough for a TV's own browser to decode. */
const LONGEST_SIDE = 4096;

/** PNG, JPEG, GIF, WebP and AVIF. Checked first, so that no other decoder ever reads an upload. */
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s;

const WEBP = /^RIFF.{4}WEBP/s;

export interface Encoded {
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

function refuseAsDamaged(): never {
  throw new RequestError(400, 'That image is damaged, and could not be read.');
}

/**
 * Only the pixels survive: no script, no place where a photograph was taken, no caption.
 * With `isReturning`, one that may have been through here before loses nothing more, and is larger.
 */
export async function reEncode(upload: Buffer, { isReturning = false } = {}): Promise<Encoded> {
  if (upload.length === 0) throw new RequestError(400, 'The file is empty.');
  if (!SIGNATURE.test(upload.toString('latin1', 0, 12))) {
    throw new RequestError(415, 'An image must be a PNG, JPEG, WebP, GIF or AVIF file.');
  }
  // Loaded here, since it is large and most nights need no upload.
  const { default: sharp } = await import('sharp');
  const image = sharp(upload, { limitInputPixels: false, failOn: 'error', autoOrient: true });

  const { width, height } = await image.metadata().catch(refuseAsDamaged);
  if (width * height > MAX_IMAGE_MEGAPIXELS * 1_000_000) {
    throw new RequestError(413, `An image can be at most ${MAX_IMAGE_MEGAPIXELS} megapixels.`);
  }

  const mayBeOurs =
    WEBP.test(upload.toString('latin1', 0, 12)) && Math.max(width, height) <= LONGEST_SIDE;
  const encoding =
    isReturning && mayBeOurs
      ? { lossless: true, exact: true }
      : { quality: 90, smartSubsample: true };
  const { data, info } = await image
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ ...encoding, effort: 2 })
    .toBuffer({ resolveWithObject: true })
    .catch(refuseAsDamaged);
  return {
    mediaType: 'image/webp',
    bytes: new Uint8Array(data),
    width: info.width,
    height: info.height,
  };
}
