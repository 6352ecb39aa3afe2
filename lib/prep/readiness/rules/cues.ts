import { dcRollOf, STEPS } from '../../check-chain';
import { sameName } from '@/lib/engine/words';
import { linkedIds, plainText, SHEET_SLOTS, type Cue } from '../../markdown';
import { findRecord, type PrepRecord, type RecordKind, type WrittenRecord } from '../../records';
import { referencesOf } from '../../references';
import { isCheck } from '../../session-edits';
import type { Evidence } from '../evidence';
import type { Fault } from '../fault';
import type { Finding } from '../finding';
import { fingerprint } from '../fingerprint';
import { dcsIn, traitsIn } from '../prose/mechanics';
import { ANY_NAME, foundIn, writtenBlocks, type WrittenBlock } from '../written-blocks';
import { dcsOf } from './checks';

/** What a night's Numbers hold. */
interface Numbers {
  ids: Set<string>;
  /** All their names, skills and DCs. Null when some cannot be read, and so might be anything. */
  words: string | null;
}

/** Only the rule set can read the figures of these. */
const OPAQUE_KINDS = new Set<RecordKind | undefined>(['rules', 'excerpt']);

/** A cue as people write one by hand, under its box. */
const CUE_LINE = /^(?:>\s*\[!cue\]|[*_]{0,2}cue[*_]{0,2}:[*_]{0,2})\s*/i;

function cuesOf({ block, source }: WrittenBlock): { cue: Cue; linesDown: number }[] {
  if (block.type !== 'readAloud') {
    const cue = { checkId: null, words: source.replace(CUE_LINE, '') };
    return CUE_LINE.test(source) ? [{ cue, linesDown: 0 }] : [];
  }
  if (block.box.cues.length === 0) return [];
  const lines = source
    .split('\n')
    .flatMap((line, index) => (/^[>\s]*\[!cue\]/i.test(line) ? [index] : []));
  return block.box.cues.map((cue, index) => ({ cue, linesDown: lines[index] ?? 0 }));
}

function wordsOfCheck(record: PrepRecord): string {
  if (record.kind !== 'check') return '';
  const skills = STEPS.map((step) => dcRollOf(record, step)?.using);
  return [record.name, ...skills, ...dcsOf(record)].join(' ');
}

/** Undefined when the night's one-sheet is not to hand. A fight page keeps its own numbers. */
function numbersFor(page: WrittenRecord, { records, isMissing }: Evidence): Numbers | undefined {
  const session = page.kind === 'page' ? findRecord(records, 'session', page.sessionId) : undefined;
  const sheet = (session && findRecord(records, 'page', session.oneSheetId)) ?? page;
  const lines = writtenBlocks(sheet).filter(({ slot }) => sameName(slot, SHEET_SLOTS.numbers));
  const isSheet = sheet.kind === 'page' && sheet.role === 'one-sheet';
  if (!isSheet && lines.length === 0) return undefined;

  const text = lines.map(({ source }) => source).join('\n\n');
  const own = linkedIds(text);
  const ofFights = [sheet, page]
    .flatMap(referencesOf)
    .flatMap((id) => findRecord(records, 'fight', id) ?? [])
    .flatMap(referencesOf);
  const ids = new Set([...own, ...ofFights]);
  const isOpaque = own.some((id) =>
    records.has(id) ? OPAQUE_KINDS.has(records.get(id)?.kind) : !isMissing(id),
  );
  const checks = [...ids].flatMap((id) => records.get(id) ?? []).map(wordsOfCheck);
  return { ids, words: isOpaque ? null : [plainText(text), ...checks].join(' ').trim() };
}

function whatIsWrong(
  cue: Cue,
  numbers: Numbers | undefined,
  evidence: Evidence,
): string | undefined {
  const words = plainText(cue.words, ANY_NAME);
  const check = cue.checkId ? evidence.records.get(cue.checkId) : undefined;
  if (cue.checkId && evidence.isMissing(cue.checkId)) {
    return 'Its cue calls for a check that has been deleted, or was never made.';
  }
  if (!numbers || (cue.checkId && !check)) return undefined;
  if (isCheck(check)) {
    if (!numbers.ids.has(check.id))
      return `Its cue calls for ${check.name}, which is not in Numbers.`;
    const other = check.kind === 'check' && dcsIn(words).find((dc) => !dcsOf(check).includes(dc));
    return other ? `Its cue says DC ${other}, which ${check.name} does not have.` : undefined;
  }
  const known = numbers.words;
  if (known === null) return undefined;
  if (known === '') return 'It has a cue, and there is no check in Numbers.';
  const dc = dcsIn(words).find((each) => !new RegExp(`(?<![\\dd])${each}(?![\\dd])`).test(known));
  if (dc) return `Its cue says DC ${dc}, which is not in Numbers.`;
  const traits = traitsIn(words);
  // Three letters, so that "Dexterity" finds "Dex".
  const isKnown = (trait: string): boolean =>
    new RegExp(`\\b(?:${trait}|${trait.slice(0, 3)}\\b)`, 'i').test(known);
  if (traits.length === 0 || traits.some(isKnown)) return undefined;
  return `Its cue calls for ${traits[0]}, which is not in Numbers.`;
}

export function cueFindings(record: WrittenRecord, evidence: Evidence): Finding[] {
  const cues = writtenBlocks(record).flatMap((block) =>
    cuesOf(block).map((each) => ({ ...each, block })),
  );
  const numbers = cues.length > 0 ? numbersFor(record, evidence) : undefined;
  return cues.flatMap(({ cue, linesDown, block }) => {
    const why = whatIsWrong(cue, numbers, evidence);
    if (!why) return [];
    const fault: Fault = {
      rule: 'cue-unknown',
      part: cue.checkId ? fingerprint(cue.checkId) : fingerprint(cue.words),
      why,
      fix:
        record.kind === 'room'
          ? 'Restore the check from the bin, or point the cue at another.'
          : 'Put the check in Numbers on the one-sheet, and point the cue at it.',
    };
    const { start, end, line } = block.block;
    const span = { start, end, line: line + linesDown };
    return [{ ...foundIn(record, block, evidence.records, fault), span }];
  });
}
