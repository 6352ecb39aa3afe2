import * as z from 'zod';
import type { TableDocument } from '@/lib/engine/state/documents';
import { documentText, readDocument } from './stored-documents';

/** Each copy keeps its own version, and is migrated like any document when it is read. */
const copiesSchema = z.record(z.string(), z.string().nullable());

/** Documents as an undo step or a save keeps them, by key. Null stands for an absent one. */
export type Copies = z.infer<typeof copiesSchema>;

export function copiesOf(documents: readonly TableDocument[]): Copies {
  return Object.fromEntries(documents.map((document) => [document.key, documentText(document)]));
}

export function parseCopies(text: string): Copies {
  return copiesSchema.parse(JSON.parse(text));
}

export function documentsIn(copies: Copies): TableDocument[] {
  return Object.entries(copies).map(([key, text]) => readDocument(key, text));
}
