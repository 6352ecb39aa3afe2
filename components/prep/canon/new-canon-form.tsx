'use client';

import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Input, Problem } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { sameName } from '@/lib/engine/words';
import type { CanonPage, CanonTopic } from '@/lib/prep/records/canon';
import { TopicSelect } from './topic-select';
import { useCanonActions } from './use-canon-actions';

/** Typing the name of a page that is already there opens that page. */
export function NewCanonForm({ pages }: { pages: readonly CanonPage[] }): ReactElement {
  const { home } = useCampaign();
  const router = useRouter();
  const { add } = useCanonActions();
  const [name, setName] = useState('');
  const [topic, setTopic] = useState<CanonTopic>('place');
  const [wasRefused, setRefused] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const typed = name.trim();
    setRefused(typed === '');
    if (typed === '') return;
    const id = pages.find((page) => sameName(page.name, typed))?.id ?? add(typed, topic);
    if (id) router.push(`${home}/canon/${id}`);
  }

  return (
    <form onSubmit={submit} className="grid gap-1 print:hidden">
      <div className="flex flex-wrap gap-2">
        <Input
          aria-label="Name of a new page"
          placeholder="Name a new page: The Drowned Chapel"
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
          className="w-80 max-w-full"
        />
        <TopicSelect topic={topic} onChange={setTopic} />
        <Button type="submit" tone="go" icon={Plus}>
          Add page
        </Button>
      </div>
      <Problem>{wasRefused && name.trim() === '' && 'Give it a name.'}</Problem>
    </form>
  );
}
