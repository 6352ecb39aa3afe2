import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { tagWords } from '@/lib/places/stocking/tags';
import type { Tag } from '@/lib/prep/records/front';

const TENSES: Record<Tag['aspect'], string> = { purpose: 'once', nature: 'now' };

export function TagChips({ tags }: { tags: readonly Tag[] }): ReactElement {
  if (tags.length === 0) return <span className="text-faint text-[13px]">No tags</span>;
  const inOrder = tags.toSorted((one, other) => other.aspect.localeCompare(one.aspect));
  return (
    <span className="flex min-w-0 flex-wrap gap-1">
      {inOrder.map((tag) => (
        <Chip key={`${tag.aspect} ${tag.name}`} className="max-w-full">
          {TENSES[tag.aspect]} <b className="text-ink truncate">{tagWords(tag)}</b>
        </Chip>
      ))}
    </span>
  );
}
