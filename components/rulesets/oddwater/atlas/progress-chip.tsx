import type { ReactElement } from 'react';
import { Chip, type ChipTone } from '@/components/ui/chip';
import type { Progress } from '@/lib/rulesets/oddwater/expedition/progress';
import type { Line } from '../expedition/use-line';

const LOOKS: Record<Progress, { words: string; tone: ChipTone }> = {
  open: { words: 'Not played', tone: 'plain' },
  late: { words: 'Added later', tone: 'plain' },
  skipped: { words: 'Skipped', tone: 'plain' },
  done: { words: 'Done', tone: 'green' },
  failed: { words: 'Failed', tone: 'red' },
};

/** On a one-sheet, one that nobody has tried needs no chip. */
export function ProgressChip(props: { line: Line; showsUntried?: boolean }): ReactElement | null {
  const { progress, dealing } = props.line;
  const isTried = Boolean(dealing?.attempts || dealing?.fightId);
  if (progress === 'open' && isTried) return <Chip>Still open</Chip>;
  if (progress === 'open' && !props.showsUntried) return null;
  return <Chip tone={LOOKS[progress].tone}>{LOOKS[progress].words}</Chip>;
}
