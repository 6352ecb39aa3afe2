'use client';

import { MessageCircleQuestion } from 'lucide-react';
import { use, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import type { CanonPage } from '@/lib/prep/records/canon';
import { PageContext } from '../page/page-context';
import { CanonGist } from './canon-gist';
import { questionAsked } from './question-dialog';

/** A canon page, as a link's card shows it. */
export function CanonDetails({ page }: { page: CanonPage }): ReactElement {
  const sessionId = use(PageContext)?.prep.session.id ?? null;
  return (
    <div className="grid gap-2">
      <CanonGist page={page} />
      <Button
        icon={MessageCircleQuestion}
        className="justify-self-start"
        onClick={() => questionAsked.set({ pageId: page.id, sessionId })}
      >
        Raise a question
      </Button>
    </div>
  );
}
