'use client';

import { BookOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';

/** It shows only under rules that have books. */
export function PrepFromBookButton({ sessionId }: { sessionId: string }): ReactElement | null {
  const { books } = usePanels();
  const [isOpen, setOpen] = useState(false);
  if (!books) return null;
  return (
    <>
      <Button icon={BookOpen} onClick={() => setOpen(true)}>
        Prep from {books.noun}
      </Button>
      {isOpen && <books.Picker sessionId={sessionId} onClose={() => setOpen(false)} />}
    </>
  );
}
