import { Unreadable } from '../import/reading';
import { MAX_FOLDER_DEPTH } from './limits';

const MAX_PATH_BYTES = 4096;

/** The upper half of code page 437, which a zip's names are in unless they are UTF-8. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** macOS writes UTF-8 without saying so, so the flag that should tell is not asked. */
function decoded(name: Uint8Array): string {
  try {
    return UTF_8.decode(name);
  } catch {
    return Array.from(name, (byte) => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte)).join(
      '',
    );
  }
}

/**
 * An entry's path, which only ever serves as a label. Even so it is made one that stays inside its
 * folder. A folder's ends in a slash.
 */
export function pathOf(name: Uint8Array): string {
  if (name.length > MAX_PATH_BYTES) throw new Unreadable('A name in it is too long for any file.');
  const parts = decoded(name)
    .replace(/\p{Cc}/gu, '')
    .replace(/^[a-z]:(?=[/\\])/i, '')
    .split(/[/\\]/);
  const kept = parts.filter((part) => part !== '' && part !== '.' && part !== '..');
  if (kept.length > MAX_FOLDER_DEPTH) {
    throw new Unreadable(`Its folders are nested over ${MAX_FOLDER_DEPTH} deep.`);
  }
  const isFolder = kept.length === 0 || parts.at(-1) === '';
  return kept.join('/') + (isFolder ? '/' : '');
}
