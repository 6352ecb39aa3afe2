import { keyOf } from '../links';

/** Windows allows a path 260 characters, and Linux a name 255 bytes. */
const MAX_LETTERS = 60;

/** What some file system refuses, and what Obsidian would take for a part of a link. */
const UNSAFE = /[\p{C}\s<>:"/\\|?*#^[\]]+/gu;
const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]|__macosx)(?= *(?:\.|$))/i;

function trimmed(name: string): string {
  // A dot in front hides a file, and Windows drops one at the end.
  return name.replace(/^[. ]+|[. ]+$/g, '');
}

/** As much of a title as can name a file on Windows, macOS and Linux. It may be nothing. */
export function safeName(title: string): string {
  const plain = trimmed(title.normalize('NFC').replace(UNSAFE, ' '));
  return (
    trimmed([...plain].slice(0, MAX_LETTERS).join(''))
      // A link to "Notes.md.md" would lead to "Notes.md".
      .replace(/\.(md)$/i, ' $1')
      .replace(DEVICE, '$&_')
  );
}

/** Two names that any file system, or any link, takes for one have the same fold. */
function fold(name: string): string {
  return keyOf(name).toUpperCase().toLowerCase().normalize('NFKC');
}

/** Hands out names that differ from each other in any folder, so that a link needs no path. */
export class FileNames {
  private readonly taken = new Set<string>();
  private readonly lastNumber = new Map<string, number>();

  reserve(path: string): void {
    this.taken.add(fold(path.slice(path.lastIndexOf('/') + 1)));
  }

  /** `extension` is what a link must give too, which for Markdown is nothing. */
  take(stem: string, extension = ''): string {
    let name = stem + extension;
    const wanted = fold(name);
    let number = this.lastNumber.get(wanted) ?? 1;
    while (this.taken.has(fold(name))) name = `${stem} (${++number})${extension}`;
    this.lastNumber.set(wanted, number);
    this.taken.add(fold(name));
    return name;
  }
}
