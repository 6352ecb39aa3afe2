import { LRUCache } from 'lru-cache';
import type { Point } from '@/lib/prep/records/room';
import type { Cut } from '@/lib/screen/map/cuts';
import { db } from '../database/database';
import { sharedCache } from '../one-per-process';
import { maskOf, type Region } from './cut-mask';

const CHANNELS = 4;
/** Room for two of the largest pictures, so that taking the stairs and back decodes nothing. */
const MOST_DECODED_BYTES = 2 * 4096 * 4096 * CHANNELS;
const DECODED_FOR_MS = 60 * 60 * 1000;

interface Decoded {
  pixels: Buffer;
  width: number;
  height: number;
}

interface ImageKey {
  campaignId: string;
  id: string;
}

async function decode(key: ImageKey): Promise<Decoded | undefined> {
  const image = await db().image.findUnique({ where: { campaignId_id: key } });
  if (!image) return undefined;
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(image.bytes)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { pixels: data, width: info.width, height: info.height };
}

function decodedPictures(): LRUCache<string, Decoded, ImageKey> {
  return sharedCache(
    'decoded-pictures',
    () =>
      new LRUCache<string, Decoded, ImageKey>({
        maxSize: MOST_DECODED_BYTES,
        sizeCalculation: ({ pixels }) => pixels.length,
        ttl: DECODED_FOR_MS,
        ttlAutopurge: true,
        updateAgeOnGet: true,
        ignoreFetchAbort: true,
        fetchMethod: (_key, _stale, { context }) => decode(context),
      }),
  );
}

function regionOf({ box }: Cut, scale: number, picture: Decoded): Region {
  const left = Math.min(Math.round(box.left * scale), picture.width - 1);
  const top = Math.min(Math.round(box.top * scale), picture.height - 1);
  const width = Math.max(Math.min(Math.round(box.right * scale), picture.width) - left, 1);
  const height = Math.max(Math.min(Math.round(box.bottom * scale), picture.height) - top, 1);
  return { left, top, width, height };
}

/** Kept pixels are copied onto a blank sheet, so the encoder never meets any of the others. */
function copyKept(picture: Decoded, region: Region, mask: Uint8Array): Buffer {
  const { left, top, width, height } = region;
  const sheet = Buffer.alloc(width * height * CHANNELS);
  for (let row = 0; row < height; row++) {
    const kept = mask.subarray(row * width, (row + 1) * width);
    const source = ((top + row) * picture.width + left) * CHANNELS;
    for (let from = kept.indexOf(1); from !== -1;) {
      const gap = kept.indexOf(0, from);
      const to = gap === -1 ? width : gap;
      const target = (row * width + from) * CHANNELS;
      picture.pixels.copy(sheet, target, source + from * CHANNELS, source + to * CHANNELS);
      from = kept.indexOf(1, to);
    }
  }
  return sheet;
}

/** One room or corridor of a picture, as a WebP. Undefined if the picture is gone. */
export async function cutOut(
  campaignId: string,
  cut: Cut,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const context = { campaignId, id: cut.imageId };
  const picture = await decodedPictures().fetch(`${campaignId}/${cut.imageId}`, { context });
  if (!picture) return undefined;

  const scale = picture.width / cut.squaresAcross;
  const inPixels = (outline: Point[]): Point[] => outline.map(([x, y]) => [x * scale, y * scale]);
  const region = regionOf(cut, scale, picture);
  const mask = maskOf(region, cut.shapes.map(inPixels), cut.holes.map(inPixels));

  const { default: sharp } = await import('sharp');
  const raw = { width: region.width, height: region.height, channels: CHANNELS } as const;
  const bytes = await sharp(copyKept(picture, region, mask), { raw })
    // Otherwise the encoder smears colour into the blanks, and they cannot be seen to be empty.
    .webp({ quality: 90, effort: 1, exact: true })
    .toBuffer();
  return new Uint8Array(bytes);
}
