import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { STATUS_NAMES, type Book } from '@/lib/rulesets/oddwater/atlas/book';

const STATUS_MEANINGS: Record<Book['status'], string> = {
  populated: 'Whole, from its first location to its last',
  preview: 'A taste of a book to come. It can be played, and no other book’s tier waits for it',
  partial: 'Only a part is there. It can be played, and no other book’s tier waits for it',
  'coming-soon': 'It cannot be played yet',
};

const ORIGINS = {
  ours: { words: 'ours', title: 'As it comes with Tablewright', tone: 'plain' },
  edited: { words: 'edited', title: 'Ours, with this campaign’s changes', tone: 'amber' },
  own: { words: 'yours', title: 'Written for this campaign', tone: 'amber' },
} as const;

/** Its status, its level and whose it is. None of them gives anything away. */
export function BookChips({ book }: { book: Book }): ReactElement {
  const { words, title, tone } = ORIGINS[book.origin];
  return (
    <>
      <Chip title={STATUS_MEANINGS[book.status]}>{STATUS_NAMES[book.status]}</Chip>
      {book.level !== null && <Chip title="The suggested level">Level {book.level}</Chip>}
      <Chip tone={tone} title={title}>
        {words}
      </Chip>
    </>
  );
}
