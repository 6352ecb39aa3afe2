'use client';

import { Pencil, Plus } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Button, buttonLook } from '@/components/ui/button';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { bookBodySchema, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import { editorAt } from '../addresses';

export const UNTITLED = 'A new book';

export function NewBookButton(): ReactElement {
  const { home } = useCampaign();
  const { save } = usePrepActions();
  const router = useRouter();

  function begin(): void {
    const id = newRecordId();
    const body = bookBodySchema.parse({});
    if (save({ kind: 'book', id, name: UNTITLED, body }, 'starting a book'))
      router.push(home + editorAt(id));
  }

  return (
    <Button icon={Plus} onClick={begin}>
      Write a book
    </Button>
  );
}

interface EditBookButtonProps {
  book: Book;
  /** The location to open it at. */
  locationId?: string;
}

export function EditBookButton({ book, locationId }: EditBookButtonProps): ReactElement {
  const { home } = useCampaign();
  return (
    <Link href={home + editorAt(book.id, locationId)} className={buttonLook()}>
      <Pencil aria-hidden size={14} />
      Edit the book
    </Link>
  );
}
