import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { STATUS_NAMES, type Book } from '@/lib/rulesets/oddwater/atlas/book';

const STATUS_MEANINGS: Record<Exclude<Book['status'], 'populated'>, string> = {
  preview: 'A taste of a book to come. It can be played, and no other book’s tier waits for it',
  partial: 'Only a part is there. It can be played, and no other book’s tier waits for it',
  'coming-soon': 'It cannot be played yet',
};

const ORIGINS = {
  edited: { words: 'edited', title: 'It comes with Tablewright, and this campaign has changed it' },
  own: { words: 'yours', title: 'Written for this campaign' },
} as const;

/** Its level, and its status and origin where they are out of the ordinary. None is a spoiler. */
export function BookChips({ book: { status, level, origin } }: { book: Book }): ReactElement {
  return (
    <>
      {status !== 'populated' && (
        <Chip title={STATUS_MEANINGS[status]}>{STATUS_NAMES[status]}</Chip>
      )}
      {level !== null && <Chip title="The suggested level">Level {level}</Chip>}
      {origin !== 'ours' && (
        <Chip tone="amber" title={ORIGINS[origin].title}>
          {ORIGINS[origin].words}
        </Chip>
      )}
    </>
  );
}
