import { useQueries, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { CreatureList } from '@/lib/formats/creature-list';
import { api } from './api';
import { useCampaign } from './use-campaign';

export function useCreatureList(): CreatureList | undefined {
  const path = `${useCampaign().api}/creatures`;
  return useQuery({ queryKey: [path], queryFn: () => api<CreatureList>(path), staleTime: Infinity })
    .data;
}

function creatureQuery(base: string, id: string | undefined): UseQueryOptions<unknown> {
  const path = `${base}/creatures/${id}`;
  return {
    queryKey: [path],
    queryFn: () => api<unknown>(path),
    enabled: !!id,
    staleTime: Infinity,
  };
}

/** A stat block, in its rule set's own shape. Undefined until it arrives. */
export function useCreature(id: string | undefined): unknown {
  return useQuery(creatureQuery(useCampaign().api, id)).data;
}

/** Those of the stat blocks that have arrived, by id. */
export function useCreatures(ids: readonly string[]): ReadonlyMap<string, unknown> {
  const base = useCampaign().api;
  const distinct = [...new Set(ids)];
  const results = useQueries({ queries: distinct.map((id) => creatureQuery(base, id)) });
  return new Map(
    distinct.flatMap((id, index) => {
      const block = results[index]?.data;
      return block === undefined ? [] : [[id, block] as const];
    }),
  );
}
