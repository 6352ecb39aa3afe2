import { createContext, use } from 'react';
import { usePrepActions, type PrepActions } from '@/lib/client/prep';
import { useTonight } from '@/lib/client/use-tonight';
import { changed } from '@/lib/prep/change';
import type { NameOf } from '@/lib/prep/markdown';
import type { PrepPage } from '@/lib/prep/records/page';
import type { GameSession } from '@/lib/prep/records/session';
import { namesIn, type SessionPrep } from '@/lib/prep/session-prep';

interface OpenPage {
  prep: SessionPrep;
  page: PrepPage;
}

export interface PageTools extends OpenPage {
  nameOf: NameOf;
  edit: PrepActions['edit'];
  /** Saves new Markdown for the page. */
  rewrite(label: string, markdown: string): boolean;
}

export const PageContext = createContext<OpenPage | null>(null);

export function usePage(): PageTools {
  const open = use(PageContext);
  const { edit } = usePrepActions();
  if (!open) throw new Error('A block must be rendered inside a prep page.');
  return {
    ...open,
    nameOf: namesIn(open.prep.records),
    edit,
    rewrite: (label, markdown) => edit(label, [changed(open.page, { markdown })]),
  };
}

/** The night that the open page is of. Away from a night's pages, it is tonight. */
export function useSessionInView(): GameSession | undefined {
  const open = use(PageContext);
  const tonight = useTonight();
  return open?.prep.session ?? tonight ?? undefined;
}
