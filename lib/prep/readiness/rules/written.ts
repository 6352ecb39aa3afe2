import type { RootContent } from 'mdast';
import { sameName } from '@/lib/engine/words';
import { SHEET_SLOTS } from '../../markdown';
import type { RecordKind, WrittenRecord } from '../../records';
import type { Evidence } from '../evidence';
import { found, quoted, type Fault } from '../fault';
import type { Finding } from '../finding';
import { fingerprint } from '../fingerprint';
import { linesOf, type Line } from '../lines';
import type { PassageIndex } from '../passage-index';
import { byText } from '../remember';
import { foundIn, writtenBlocks, type WrittenBlock } from '../written-blocks';
import { boxFaults } from './boxes';
import { checkLineFaults } from './checks';
import { rosterLineFaults } from './fights';
import { flatProseFaults, isRoomKey } from './flat-prose';
import { keyWallFaults } from './key-wall';
import { rewardLineFaults } from './rewards';
import { saidTwiceFaults } from './said-twice';
import { sheetProseFaults } from './sheet';

/** A plain line in one of these slots stands for a record, and is judged as one. */
const LINE_RULES = new Map<string, (line: Line) => Fault[]>([
  [SHEET_SLOTS.monsters.toLowerCase(), rosterLineFaults],
  [SHEET_SLOTS.numbers.toLowerCase(), checkLineFaults],
  [SHEET_SLOTS.rewards.toLowerCase(), rewardLineFaults],
  ['treasure', rewardLineFaults],
]);

/** These are meant to be scanned by their bold words. */
const KEY_KINDS: readonly RecordKind[] = ['site', 'section', 'room'];

/** Most blocks have neither, and need no closer look. */
const HAS_BOLD_OR_DASH = /\*\*|__|[—–]|--|\s-\s/;

const flatProseIn = byText((_source, node: RootContent) => flatProseFaults(node));

function styleFaults(record: WrittenRecord, written: WrittenBlock, { records }: Evidence): Fault[] {
  const { block, source, slot, heading } = written;
  const isOpening = record.kind !== 'room' && sameName(slot, SHEET_SLOTS.opening);
  const isOnSheet = record.kind === 'page' && record.role === 'one-sheet';
  const isKey = KEY_KINDS.includes(record.kind) || isRoomKey(heading) || isRoomKey(slot);
  const mayBeFlat = block.type === 'text' && !isOpening && !isKey;
  return [
    ...(block.type === 'readAloud' ? boxFaults(block.box, isOpening) : []),
    ...(mayBeFlat && HAS_BOLD_OR_DASH.test(source) ? flatProseIn(source, block.node) : []),
    ...(isOnSheet && !isOpening ? sheetProseFaults(block, records) : []),
  ];
}

function lineFindings(record: WrittenRecord, { block, slot }: WrittenBlock): Finding[] {
  const faultsOf = LINE_RULES.get(slot.toLowerCase());
  if (!faultsOf || block.type !== 'text') return [];
  return linesOf(block.node).flatMap((line) =>
    faultsOf(line).map((fault) =>
      found(fault, fingerprint(line.text), {
        recordId: record.id,
        span: line.span,
        slot,
        where: quoted(line.text),
      }),
    ),
  );
}

/** The findings in a record's Markdown, block by block. */
export function blockFindings(
  record: WrittenRecord,
  evidence: Evidence,
  passages: PassageIndex,
): Finding[] {
  const { records, sparesImported } = evidence;
  const imported = new Set(sparesImported && 'imported' in record ? record.imported : []);
  return writtenBlocks(record).flatMap((written, index, blocks) => {
    const style = [
      ...styleFaults(record, written, evidence),
      ...(record.kind === 'room' ? keyWallFaults(blocks, index) : []),
      ...saidTwiceFaults(record, written.source, records, passages),
    ];
    const isSpared = style.length > 0 && imported.has(fingerprint(written.source));
    return [
      ...(isSpared ? [] : style.map((fault) => foundIn(record, written, records, fault))),
      ...lineFindings(record, written),
    ];
  });
}
