'use client';

import { BookOpen } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import type { ExcerptProps } from '@/components/rulesets/prep-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { useCampaign } from '@/lib/client/use-campaign';
import { areTogether } from '@/lib/prep/excerpt-edits';
import type { PrepRecord } from '@/lib/prep/records';
import { Row, type RowAction } from '../editing/row';

interface ExcerptRowProps extends ExcerptProps {
  /** What is placed just above it. */
  above: PrepRecord | undefined;
  actions: RowAction[];
}

/** A part of one of the rule set's books, placed on a page. */
export function ExcerptRow({ excerpt, sessionId, above, actions }: ExcerptRowProps): ReactElement {
  const { home } = useCampaign();
  const { books } = usePanels();
  const router = useRouter();
  if (!books) {
    return (
      <Row name={excerpt.name} actions={actions}>
        <p className="text-soft italic">{excerpt.name} is from a book that these rules lack.</p>
      </Row>
    );
  }
  const open = {
    label: `Open in the ${books.noun}`,
    icon: BookOpen,
    run: () => router.push(home + books.addressOf(excerpt.bookId, excerpt.path)),
  };
  const isFirst = above?.kind !== 'excerpt' || !areTogether(above, excerpt);
  return (
    <Row name={excerpt.name} actions={[open, ...actions]}>
      <books.Line excerpt={excerpt} sessionId={sessionId} isFirst={isFirst} />
    </Row>
  );
}
