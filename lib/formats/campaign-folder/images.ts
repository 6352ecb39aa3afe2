import { MAX_IMAGE_BYTES } from '../image-upload';
import { FolderError } from './folder-error';
import { linkTarget, type FindFile } from './links';
import type { Note } from './note';

/** An import stores a picture without loss, and 4,096 pixels square can then come to this. */
export const MAX_LOSSLESS_BYTES = 70_000_000;
const LOSSLESS_WEBP = /^RIFF.{4}WEBPVP8L/s;

/** What each kind of file opens with. Its name is not trusted. */
const SIGNATURES = [
  { mediaType: 'image/png', opening: /^\x89PNG/ },
  { mediaType: 'image/jpeg', opening: /^\xff\xd8\xff/ },
  { mediaType: 'image/gif', opening: /^GIF8/ },
  { mediaType: 'image/webp', opening: /^RIFF.{4}WEBP/s },
];

export interface Picture {
  file: string;
  mediaType: string;
  bytes: Uint8Array;
}

export function pictureOf(file: string, bytes: Uint8Array): Picture {
  const opening = String.fromCharCode(...bytes.subarray(0, 16));
  if (bytes.length > (LOSSLESS_WEBP.test(opening) ? MAX_LOSSLESS_BYTES : MAX_IMAGE_BYTES)) {
    throw new FolderError(file, 'An image can be 25 MB at most.');
  }
  const signature = SIGNATURES.find((candidate) => candidate.opening.test(opening));
  if (!signature) throw new FolderError(file, 'It is not a PNG, JPEG, GIF or WebP image.');
  return { file, mediaType: signature.mediaType, bytes };
}

/** The picture that an image's note shows as its only text. */
export function readPicture(
  note: Note,
  files: ReadonlyMap<string, Uint8Array>,
  findFile: FindFile,
): Picture {
  const target = linkTarget(note.body.trim().replace(/^!/, ''));
  if (target === undefined) {
    throw new FolderError(note.file, 'Its text should be its picture alone, as in ![[Map.webp]].');
  }
  const file = findFile(target, note.file);
  const bytes = file === undefined ? undefined : files.get(file);
  if (file === undefined || !bytes) {
    throw new FolderError(note.file, `Its picture, ${target}, is not in the folder.`);
  }
  return pictureOf(file, bytes);
}
