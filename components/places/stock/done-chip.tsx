import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';

const WORDS = { group: 'gone', hoard: 'taken', trap: 'spent' };

/** Marks what the party has dealt with. */
export function DoneChip({ kind }: { kind: keyof typeof WORDS }): ReactElement {
  return <Chip>{WORDS[kind]}</Chip>;
}
