'use client';

import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { api } from './api';
import { startEditHistory } from './edit-history';
import { serverHost, type TableHost } from './table-host';
import { TableQueue } from './table-queue';
import { CampaignContext } from './use-campaign';

export function campaignKey(id: string): string[] {
  return ['campaign', id];
}

/** Kept until another campaign is opened, so that Ctrl+Z finds its edits after a rehearsal. */
let lastOpened: { id: string; queue: TableQueue } | null = null;

function realQueue(campaign: CampaignInfo, base: string, rules: Rulebook): TableQueue {
  if (lastOpened?.id === campaign.id) return lastOpened.queue;
  return new TableQueue(serverHost(base), rules);
}

export interface CampaignProviderProps {
  initial: CampaignInfo;
  rules: Rulebook;
  /** Takes the real table's place for everything inside. `path` is its page's. */
  rehearsal?: { host: TableHost; path: string };
  children: ReactNode;
}

export function CampaignProvider({
  initial,
  rules,
  rehearsal,
  children,
}: CampaignProviderProps): ReactElement {
  const base = `/api/campaigns/${initial.id}`;
  const { data: info } = useQuery({
    queryKey: campaignKey(initial.id),
    queryFn: () => api<CampaignInfo>(base),
    initialData: initial,
    staleTime: Infinity,
  });
  const isRehearsal = rehearsal !== undefined;
  const [queue] = useState(() =>
    rehearsal ? new TableQueue(rehearsal.host, rules) : realQueue(initial, base, rules),
  );

  useEffect(() => {
    if (isRehearsal || lastOpened?.queue === queue) return;
    lastOpened = { id: initial.id, queue };
    startEditHistory(() => queue.copy.get()?.revision ?? 0);
  }, [initial.id, isRehearsal, queue]);

  const home = `/campaigns/${info.id}`;
  const tracker = rehearsal?.path ?? `${home}/tracker`;
  const campaign = useMemo(
    () => ({ ...info, rules, api: base, home, tracker, isRehearsal, queue }),
    [info, rules, base, home, tracker, isRehearsal, queue],
  );
  return <CampaignContext value={campaign}>{children}</CampaignContext>;
}
