import type { PrepImage } from '@/lib/prep/records/image';

export const MAX_IMAGE_BYTES = 25_000_000;
export const MAX_IMAGE_MEGAPIXELS = 100;

export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif', 'image/avif'];

export interface AddedImage {
  image: PrepImage;
  prepRevision: number;
}
