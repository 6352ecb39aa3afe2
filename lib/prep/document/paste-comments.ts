import { Slice } from '@tiptap/pm/model';
import type { Transaction } from '@tiptap/pm/state';
import type { NameOf } from '../markdown';
import { takeComments, withCommentsApart } from '../markdown/comments';
import { pasteByParts } from './paste-in-box';

/**
 * Pastes text that has comments, and keeps them out of every quote and read-aloud, the one that
 * the caret is in included. False, with nothing done, for a text that has none.
 */
export function pasteWithComments(
  tr: Transaction,
  text: string,
  read: (markdown: string) => Slice | null,
  nameOf: NameOf,
): boolean {
  const { rest, notes } = takeComments(text);
  if (notes.length === 0) return false;
  const { $from } = tr.selection;
  if ($from.depth <= 1) {
    const whole = read(withCommentsApart(text));
    if (whole) pasteByParts(tr, whole, nameOf);
    return whole !== null;
  }
  const below = read(notes.join('\n\n'));
  if (!below) return false;
  tr.insert($from.after(1), below.content);
  if (rest.trim()) pasteByParts(tr, read(rest) ?? Slice.empty, nameOf);
  return true;
}
