import { FolderError } from './folder-error';
import { linkTarget, type FindFile } from './links';
import type { Note } from './note';

const MAX_IMAGE_BYTES = 25_000_000;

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
  if (bytes.length > MAX_IMAGE_BYTES) throw new FolderError(file, 'An image can be 25 MB at most.');

  const opening = String.fromCharCode(...bytes.subarray(0, 12));
  const signature = SIGNATURES.find((candidate) => candidate.opening.test(opening));
  if (!signature) throw new FolderError(file, 'It is not a PNG, JPEG, GIF or WebP image.');
  return { file, mediaType: signature.mediaType, bytes };
}
