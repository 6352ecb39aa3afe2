import { formatNumber } from '@/lib/engine/words';

export interface ZipLimits {
  packedBytes: number;
  unpackedBytes: number;
  /** Files and folders alike, since each has to be looked at. */
  entries: number;
}

export const ZIP_LIMITS: ZipLimits = {
  packedBytes: 500_000_000,
  unpackedBytes: 1_000_000_000,
  entries: 20_000,
};

export const MAX_FOLDER_DEPTH = 64;

export function sizeInWords(bytes: number): string {
  if (bytes >= 1e9) return `${Number((bytes / 1e9).toFixed(1))} GB`;
  if (bytes >= 1e6) return `${Number((bytes / 1e6).toFixed(1))} MB`;
  return bytes >= 1000 ? `${Math.round(bytes / 1000)} kB` : `${bytes} bytes`;
}

/** The first limit that a zip of this size is past, in words for the GM. */
export function limitPassed(size: Partial<ZipLimits>, limits = ZIP_LIMITS): string | undefined {
  const { packedBytes = 0, unpackedBytes = 0, entries = 0 } = size;
  if (packedBytes > limits.packedBytes) {
    return `A zip can be ${sizeInWords(limits.packedBytes)} at most.`;
  }
  if (entries > limits.entries) {
    const [most, held] = [limits.entries, entries].map(formatNumber);
    return `A zip can hold ${most} files and folders at most, and this one has ${held}.`;
  }
  if (unpackedBytes > limits.unpackedBytes) {
    return `A zip can unpack to ${sizeInWords(limits.unpackedBytes)} at most.`;
  }
  return undefined;
}
