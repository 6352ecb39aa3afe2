import { changed, created, type Change } from '../change';
import { appendToSlot, blocksOf, placedIds, placement, sourceOf } from '../markdown';
import { fingerprint } from '../readiness/fingerprint';
import { recordSchema, type PrepRecord } from '../records';
import { SLOT_OF_KIND } from '../session-edits';
import type { SessionPrep } from '../session-prep';
import type { Proposal } from './proposals';
import { boxOf } from './quotes';
import { spliced, type Splice } from './splice';

function recordOf(proposal: Proposal, id: string): PrepRecord | undefined {
  const { kind, name } = proposal;
  switch (proposal.kind) {
    case 'scene':
      return recordSchema.parse({ kind, id, name, note: proposal.note });
    case 'fight':
      return recordSchema.parse({
        kind,
        id,
        name,
        roster: proposal.roster,
        waves: proposal.waves.map((wave, index) => ({ ...wave, id: `wave-${index + 1}` })),
      });
    case 'check':
      return { ...proposal.check, id };
    case 'reward':
      return recordSchema.parse({ kind, id, name, note: proposal.note, ...proposal.prize });
    case 'readAloud':
      return undefined;
  }
}

/** Gives new records their lines on the one-sheet, in the order that the prep read has them. */
export function sheetWith(prep: SessionPrep, read: string, made: readonly PrepRecord[]): Change {
  const { oneSheet, records } = prep;
  const fresh = new Map(made.map((record) => [record.id, record]));
  const lines = new Map(
    blocksOf(oneSheet.markdown).flatMap((it) => (it.type === 'placed' ? [[it.id, it.start]] : [])),
  );
  const splices: Splice[] = [];
  const waiting = new Map<string, string[]>();
  for (const id of placedIds(read)) {
    const record = fresh.get(id) ?? records.get(id);
    const [slot, start] = [record && SLOT_OF_KIND[record.kind], lines.get(id)];
    if (!slot) continue;
    const above = waiting.get(slot) ?? [];
    if (start !== undefined) {
      splices.push(...above.splice(0).map((source) => ({ start, end: start, source })));
    } else if (fresh.has(id)) above.push(placement(id));
    waiting.set(slot, above);
  }
  let markdown = spliced(oneSheet.markdown, splices);
  for (const [slot, last] of waiting) {
    if (last.length > 0)
      markdown = appendToSlot({ ...oneSheet, markdown }, slot, last.join('\n\n'));
  }
  return changed(oneSheet, { markdown });
}

export function dismissProposals({ session }: SessionPrep, proposals: readonly Proposal[]): Change {
  const keys = proposals.flatMap((proposal) => proposal.keys);
  return changed(session, { dismissed: [...new Set([...session.dismissed, ...keys])] });
}

/** A heading or a quote is replaced. Any other proposal stands under its words, which stay. */
export function acceptProposals(
  prep: SessionPrep,
  proposals: readonly Proposal[],
  newId: () => string,
): Change[] {
  const { prepRead } = prep;
  const made: PrepRecord[] = [];
  const boxes: string[] = [];
  const replaces = ({ kind }: Proposal): boolean => kind === 'scene' || kind === 'readAloud';
  const splices = proposals.map((proposal): Splice => {
    const { span } = proposal;
    const record = recordOf(proposal, newId());
    const source = record
      ? placement(record.id)
      : boxOf(sourceOf(prepRead.markdown, span), newId());
    if (record) made.push(record);
    else boxes.push(fingerprint(source));
    return { start: replaces(proposal) ? span.start : span.end, end: span.end, source };
  });
  const markdown = spliced(prepRead.markdown, splices);
  return [
    ...made.map(created),
    changed(prepRead, { markdown, imported: [...prepRead.imported, ...boxes] }),
    sheetWith(prep, markdown, made),
    dismissProposals(
      prep,
      proposals.filter((proposal) => !replaces(proposal)),
    ),
  ];
}
