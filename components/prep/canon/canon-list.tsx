'use client';

import { Landmark } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Input } from '@/components/ui/field';
import { Loading, Page } from '@/components/ui/page';
import { useRecords, useRecordsWith } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { searchCanon, TOPIC_WORDS } from '@/lib/prep/canon-pages';
import { pathTo } from '@/lib/prep/path-to';
import { CANON_TOPICS, type CanonPage } from '@/lib/prep/records/canon';
import { referencesOf } from '@/lib/prep/references';
import { namesIn } from '@/lib/prep/session-prep';
import { CanonGist } from './canon-gist';
import { NewCanonForm } from './new-canon-form';

function Topic({ heading, pages }: { heading: string; pages: CanonPage[] }): ReactElement | null {
  const { home } = useCampaign();
  if (pages.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2 className="label mb-2">{heading}</h2>
      <ul className="grid grid-cols-1 gap-2.5 @xl:grid-cols-2 @4xl:grid-cols-3">
        {pages.map((page) => (
          <li
            key={page.id}
            className="card hover:border-faint relative grid content-start gap-1 wrap-anywhere"
          >
            <Link
              href={home + pathTo(page)}
              prefetch={false}
              className="font-title text-lg leading-tight font-semibold after:absolute after:inset-0"
            >
              {page.name}
            </Link>
            <CanonGist page={page} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CanonList(): ReactElement {
  const pages = useRecords('canon');
  const records = useRecordsWith(pages?.flatMap(referencesOf) ?? []);
  const [search, setSearch] = useState('');
  if (!pages) return <Loading what="the canon" />;

  if (pages.length === 0) {
    return (
      <Page title="Canon">
        <EmptyState
          icon={Landmark}
          title="What is true of your world"
          action={<NewCanonForm pages={pages} />}
        >
          Give a place, a faction or a piece of history one page. Any night’s prep can link to it by
          typing @, so that it is written once.
        </EmptyState>
      </Page>
    );
  }

  const found = searchCanon(pages, search, namesIn(records));
  const searchField = (
    <Input
      type="search"
      aria-label="Search the canon"
      placeholder="Search names and text"
      value={search}
      onChange={({ target }) => setSearch(target.value)}
      className="w-60 print:hidden"
    />
  );
  return (
    <Page title="Canon" tools={searchField}>
      <div className="grid grid-cols-1 gap-6">
        <NewCanonForm pages={pages} />
        {CANON_TOPICS.map((topic) => (
          <Topic
            key={topic}
            heading={TOPIC_WORDS[topic].heading}
            pages={found.filter((page) => page.topic === topic)}
          />
        ))}
        <p role="status" className="text-soft wrap-anywhere">
          {found.length === 0 && `Nothing in the canon mentions “${search.trim()}”.`}
        </p>
      </div>
    </Page>
  );
}
