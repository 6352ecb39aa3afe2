import type { PrepRecord } from '../records';
import type { Finding } from './finding';

/** What a rule finds, before it is told where. */
export interface Fault extends Pick<Finding, 'rule' | 'why' | 'fix' | 'field'> {
  /** Tells apart the faults that one rule can find in one thing. */
  part?: string;
}

const EXCERPT_LENGTH = 48;

/** The start of a text, in quotation marks. */
export function quoted(text: string): string {
  const line = text
    .slice(0, EXCERPT_LENGTH * 4)
    .replace(/\s+/g, ' ')
    .trim();
  // A box may open with speech, which has marks of its own.
  if (/^[“"]/.test(line)) return quoted(line.replace(/[“”"]/g, ''));
  if (line.length <= EXCERPT_LENGTH) return `“${line}”`;
  return `“${line.slice(0, EXCERPT_LENGTH).replace(/[,.;:]? \S*$/, '')}…”`;
}

type Spot = Pick<Finding, 'recordId' | 'where' | 'span' | 'slot' | 'isAtHeading'>;

/** `subject` names the thing at fault, wherever it may be moved: an id, or a fingerprint. */
export function found({ part, ...fault }: Fault, subject: string, spot: Spot): Finding {
  return { ...fault, ...spot, key: [fault.rule, subject, part].filter(Boolean).join(':') };
}

export function foundOn(record: PrepRecord & { name: string }, faults: Fault[]): Finding[] {
  return faults.map((fault) =>
    found(fault, record.id, { recordId: record.id, where: record.name }),
  );
}
