import type { core } from 'zod';
import { counted, formatNumber } from '@/lib/engine/words';

const WHOLE_NUMBER = 'Use a whole number.';

function amountOf(origin: string, limit: number | bigint): string {
  if (origin === 'string') return counted(Number(limit), 'character');
  return origin === 'array'
    ? counted(Number(limit), 'entry', 'entries')
    : formatNumber(Number(limit));
}

/** A sentence for a limit whose schema gives none. A fault of shape is left in zod's words. */
export function plainLimit(issue: core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type': {
      const isTyped = typeof issue.input === 'number' || issue.input === null;
      return isTyped && ['number', 'int'].includes(issue.expected) ? WHOLE_NUMBER : undefined;
    }
    case 'invalid_union':
      return Number.isNaN(issue.input) ? WHOLE_NUMBER : undefined;
    case 'too_big': {
      const most = amountOf(issue.origin, issue.maximum);
      return issue.inclusive === false ? `Use less than ${most}.` : `Use ${most} at most.`;
    }
    case 'too_small': {
      if (issue.origin === 'string' && issue.minimum === 1) return 'It cannot be blank.';
      const least = amountOf(issue.origin, issue.minimum);
      return issue.inclusive === false ? `Use more than ${least}.` : `Use ${least} at least.`;
    }
    default:
      return undefined;
  }
}
