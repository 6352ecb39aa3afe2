'use client';

import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { sameName } from '@/lib/engine/words';
import { newSite } from '@/lib/places/edits/site-edits';
import { created } from '@/lib/prep/change';
import { pathTo } from '@/lib/prep/path-to';
import type { SiteRecord } from '@/lib/prep/records/site';

/** A site can be named later. Typing the name of one that is there already opens it. */
export function NewSiteForm({ sites }: { sites: readonly SiteRecord[] }): ReactElement {
  const { home } = useCampaign();
  const router = useRouter();
  const { edit } = usePrepActions();
  const [typed, setTyped] = useState('');

  function add(name: string): SiteRecord | undefined {
    const records = newSite(name, newRecordId);
    return edit(`adding ${name}`, records.map(created)) ? records[0] : undefined;
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const name = typed.trim() || 'New site';
    const site = sites.find((each) => sameName(each.name, name)) ?? add(name);
    if (site) router.push(home + pathTo(site));
  }

  return (
    <form onSubmit={submit} className="flex flex-wrap gap-2 print:hidden">
      <Input
        aria-label="Name of a new site"
        placeholder="Name a new site: Rook Keep"
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        className="w-64 max-w-full"
      />
      <Button type="submit" tone="go" icon={Plus}>
        Add site
      </Button>
    </form>
  );
}
