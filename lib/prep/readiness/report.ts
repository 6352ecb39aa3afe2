import {
  findRecord,
  isWritten,
  recordsOfKind,
  type PrepIndex,
  type PrepRecord,
  type RecordKind,
} from '../records';
import { referencesOf } from '../references';
import { roomsBroughtBy } from '../rooms-of-night';
import type { Evidence } from './evidence';
import { foundOn } from './fault';
import type { Finding } from './finding';
import { PassageIndex } from './passage-index';
import { checkFaults } from './rules/checks';
import { cueFindings } from './rules/cues';
import { emptyRosterFaults, fightPageFaults, reskinFaults, rosterFaults } from './rules/fights';
import { linkFindings } from './rules/links';
import { mapFaults } from './rules/maps';
import { npcFaults } from './rules/npcs';
import { rewardFaults } from './rules/rewards';
import { slotFindings } from './rules/sheet';
import { arcFindings, factFaults } from './rules/story';
import { blockFindings } from './rules/written';

function ownFindings(record: PrepRecord, evidence: Evidence): Finding[] {
  switch (record.kind) {
    case 'session':
      return arcFindings(record, evidence);
    case 'page':
      return record.role === 'one-sheet' ? slotFindings(record, evidence) : [];
    case 'check':
      return foundOn(record, checkFaults(record));
    case 'fight':
      return foundOn(record, [
        ...fightPageFaults(record),
        ...emptyRosterFaults(record),
        ...rosterFaults(record),
        ...mapFaults(record, evidence.settings.mapPromptOpening),
      ]);
    case 'creature':
      return foundOn(record, reskinFaults(record));
    case 'npc':
      return foundOn(record, npcFaults(record, evidence));
    case 'reward':
      return foundOn(record, rewardFaults(record));
    case 'fact':
      return foundOn(record, factFaults(record, evidence));
    default:
      return [];
  }
}

/**
 * Gives the findings on any one record, dismissed or not, in the order of its text. A caller that
 * judges again and again passes the same `passages` each time.
 */
export function judgeBy(
  evidence: Evidence,
  passages = new PassageIndex(),
): (record: PrepRecord) => Finding[] {
  passages.update(evidence.records);
  return (record) => {
    // A note is scribbled in play, and a recap tells what is over. Neither is prep to be styled.
    if (record.kind === 'note') return [];
    const isPrep = isWritten(record) && record.kind !== 'recap';
    return [
      ...ownFindings(record, evidence),
      ...(isPrep ? blockFindings(record, evidence, passages) : []),
      ...(isPrep ? cueFindings(record, evidence) : []),
      ...linkFindings(record, evidence),
    ].sort((a, b) => (a.span?.start ?? -1) - (b.span?.start ?? -1));
  };
}

/** A link to another night does not make that night's findings tonight's. */
const OF_OTHER_NIGHTS: readonly RecordKind[] = ['session', 'page', 'recap', 'note'];
/** What a fight, a check or an NPC brings to the table with it. */
const BROUGHT_ALONG: readonly RecordKind[] = ['creature', 'check', 'reward', 'fight', 'rules'];

/** The records whose findings make up one night's report. */
export function recordsOfNight(records: PrepIndex, sessionId: string): PrepRecord[] {
  const session = findRecord(records, 'session', sessionId);
  if (!session) return [];
  const named = (ids: string[]): PrepRecord[] => ids.flatMap((id) => records.get(id) ?? []);
  const pages = named([session.oneSheetId, session.prepReadId]);
  const linked = named(pages.flatMap(referencesOf));
  const used = [
    ...linked.filter(({ kind }) => !OF_OTHER_NIGHTS.includes(kind)),
    ...linked.flatMap((record) => roomsBroughtBy(record, records)),
    ...recordsOfKind(records, 'fight').filter(({ pageOf }) => pageOf?.sessionId === sessionId),
  ];
  const brought = named(used.filter(({ kind }) => kind !== 'canon').flatMap(referencesOf));
  const facts = recordsOfKind(records, 'fact').filter(
    (fact) => (findRecord(records, 'session', fact.sessionId ?? '')?.number ?? 0) <= session.number,
  );
  const along = brought.filter(({ kind }) => BROUGHT_ALONG.includes(kind));
  return [...new Set([...pages, session, ...used, ...along, ...facts])];
}
