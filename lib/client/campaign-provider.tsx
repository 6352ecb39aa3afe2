'use client';

import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { api } from './api';
import { startEditHistory } from './edit-history';
import { TableQueue } from './table-queue';
import { CampaignContext } from './use-campaign';

export function campaignKey(id: string): string[] {
  return ['campaign', id];
}

interface CampaignProviderProps {
  initial: CampaignInfo;
  children: ReactNode;
}

export function CampaignProvider({ initial, children }: CampaignProviderProps): ReactElement {
  const base = `/api/campaigns/${initial.id}`;
  const { data: info } = useQuery({
    queryKey: campaignKey(initial.id),
    queryFn: () => api<CampaignInfo>(base),
    initialData: initial,
    staleTime: Infinity,
  });
  const [queue] = useState(() => new TableQueue(base, ruleSetOf(initial)));

  useEffect(() => startEditHistory(() => queue.copy.get()?.revision ?? 0), [queue]);

  const campaign = useMemo(
    () => ({ ...info, rules: ruleSetOf(info), api: base, home: `/campaigns/${info.id}`, queue }),
    [info, base, queue],
  );
  return <CampaignContext value={campaign}>{children}</CampaignContext>;
}
