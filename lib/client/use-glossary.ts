import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { ReferenceNames } from '@/lib/formats/search';
import { glossaryOf, type Glossary } from '@/lib/places/key/named';
import { api } from './api';
import { useCampaign } from './use-campaign';
import { useCreatureList } from './use-library';

/** The creatures, spells and rules that a room's key can name. It fills as they arrive. */
export function useGlossary(): Glossary {
  const path = `${useCampaign().api}/reference/names`;
  const creatures = useCreatureList()?.creatures;
  const entries = useQuery({
    queryKey: [path],
    queryFn: () => api<ReferenceNames>(path),
    staleTime: Infinity,
  }).data?.entries;
  return useMemo(() => glossaryOf(creatures ?? [], entries ?? []), [creatures, entries]);
}
