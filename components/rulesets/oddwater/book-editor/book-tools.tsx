'use client';

import { Copy, Ellipsis, History, Trash2, Undo2 } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { historyShown } from '@/components/prep/history/show-history';
import { Button, buttonLook, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { deleted } from '@/lib/prep/change';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import { copyOfBook } from '@/lib/rulesets/oddwater/atlas/edits';
import { atlasAt, editorAt } from '../addresses';
import { GoButtons } from '../atlas/go-buttons';
import { FlawsChip } from './flaws';
import type { Desk } from './use-desk';

const WHOSE: Record<Book['origin'], string> = {
  ours: 'ours: a change makes your own copy',
  edited: 'your copy of ours',
  own: 'yours',
};

interface BookToolsProps {
  desk: Desk;
  pickedId: string | undefined;
  onPick(locationId: string): void;
}

export function BookTools({ desk, pickedId, onPick }: BookToolsProps): ReactElement {
  const { book, stored, flaws } = desk;
  const { home } = useCampaign();
  const { edit, save, remove } = usePrepActions();
  const router = useRouter();

  function copy(): void {
    const record = copyOfBook(book, newRecordId());
    if (save(record, `copying ${book.name}`)) router.push(home + editorAt(record.id));
  }

  function goBackToOurs(): void {
    if (!stored || !edit('going back to our book', [deleted(stored)])) return;
    notify('The book is ours again. Your copy is in the bin.', 'done');
  }

  function discard(): void {
    if (!stored || !remove(stored)) return;
    notify(`${book.name} is in the bin.`, 'done');
    router.push(home + atlasAt());
  }

  return (
    <>
      <FlawsChip flaws={flaws} onPick={onPick} />
      <Chip tone={stored ? 'amber' : 'plain'}>{WHOSE[book.origin]}</Chip>
      {book.origin === 'edited' && (
        <Button tone="quiet" icon={Undo2} onClick={goBackToOurs}>
          Back to ours
        </Button>
      )}
      <Link href={home + atlasAt(book.id, pickedId)} className={buttonLook()}>
        Read in the atlas
      </Link>
      <GoButtons book={book} isNext />
      <Menu trigger={<IconButton icon={Ellipsis} label="More for this book" />}>
        <MenuItem icon={Copy} onSelect={copy}>
          Copy as a new book
        </MenuItem>
        <MenuItem icon={History} disabled={!stored} onSelect={() => historyShown.set(book.id)}>
          Earlier versions
        </MenuItem>
        {book.origin === 'own' && (
          <>
            <MenuDivider />
            <MenuItem icon={Trash2} danger onSelect={discard}>
              Delete the book
            </MenuItem>
          </>
        )}
      </Menu>
    </>
  );
}
