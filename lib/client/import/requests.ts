import type { ImportReply, ImportRequest } from '@/lib/formats/import-request';
import type { ImportPlan, Piece } from '@/lib/formats/import/plan';
import type { PrepIndex, PrepRecord } from '@/lib/prep/records';

/** A plan, with the prep that it was compared with. */
export interface Preview {
  plan: ImportPlan;
  prep: PrepIndex;
  revision: number;
}

/** An import that has been written, and all that taking it back needs. */
export interface Arrival {
  pieces: Piece[];
  takingBack: Omit<ImportRequest, 'id'>;
}

/** Two pieces may share a record, such as an NPC who is in two adventures. */
function recordsOf(pieces: readonly Piece[]): PrepRecord[] {
  const records = pieces.flatMap((piece) => piece.records);
  return [...new Map(records.map((record) => [record.id, record])).values()];
}

export function importOf(
  { revision }: Preview,
  pieces: readonly Piece[],
): Omit<ImportRequest, 'id'> {
  return { revision, records: recordsOf(pieces), heroes: pieces.flatMap(({ hero }) => hero ?? []) };
}

export function arrivalOf({ prep }: Preview, pieces: Piece[], reply: ImportReply): Arrival {
  const ids = recordsOf(pieces).map(({ id }) => id);
  const takingBack = {
    revision: reply.revision,
    records: ids.flatMap((id) => prep.get(id) ?? []),
    deletedIds: ids.filter((id) => !prep.has(id)),
    leavingHeroIds: reply.heroIds,
  };
  return { pieces, takingBack };
}
