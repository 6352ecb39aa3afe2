import type { ImportReply, ImportRequest, WholePrep } from '@/lib/formats/import-request';
import type { ImportPlan, Piece } from '@/lib/formats/import/plan';
import { isSame } from '@/lib/prep/change';
import type { PrepIndex, PrepRecord } from '@/lib/prep/records';

export type Request = Omit<ImportRequest, 'id'>;

/** A plan, with the prep that it was compared with. */
export interface Preview {
  plan: ImportPlan;
  prep: PrepIndex;
  revision: number;
  /** The blank session that gives its place to an adventure. */
  blankId?: string;
}

/** An import that has been written, and all that taking it back needs. */
export interface Arrival {
  pieces: Piece[];
  takingBack: Request;
}

/** Two pieces may share a record, such as an NPC who is in two adventures. */
function recordsOf(pieces: readonly Piece[]): PrepRecord[] {
  const records = pieces.flatMap((piece) => piece.records);
  return [...new Map(records.map((record) => [record.id, record])).values()];
}

function replacedBy({ blankId }: Preview, pieces: readonly Piece[]): string[] {
  return blankId && recordsOf(pieces).some(({ kind }) => kind === 'session') ? [blankId] : [];
}

export function importOf(preview: Preview, pieces: readonly Piece[]): Request {
  return {
    revision: preview.revision,
    records: recordsOf(pieces),
    heroes: pieces.flatMap(({ hero }) => hero ?? []),
    deletedIds: replacedBy(preview, pieces),
  };
}

export function arrivalOf(preview: Preview, pieces: Piece[], reply: ImportReply): Arrival {
  const { prep } = preview;
  const ids = recordsOf(pieces).map(({ id }) => id);
  const takingBack = {
    revision: reply.revision,
    records: [...ids, ...replacedBy(preview, pieces)].flatMap((id) => prep.get(id) ?? []),
    deletedIds: ids.filter((id) => !prep.has(id)),
    leavingHeroIds: reply.heroIds,
  };
  return { pieces, takingBack };
}

/** An edit that has since been undone leaves a newer revision, but nothing that could be lost. */
export function takingBackOf({ pieces, takingBack }: Arrival, now: WholePrep): Request {
  const saved = new Map(now.records.map((record) => [record.id, record]));
  const isAsImported = recordsOf(pieces).every((record) => isSame(saved.get(record.id), record));
  return isAsImported ? { ...takingBack, revision: now.revision } : takingBack;
}
