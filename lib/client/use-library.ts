import { useQueries, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { CreatureList } from '@/lib/formats/creature-list';
import { api } from './api';
import { useCampaign, type OpenCampaign } from './use-campaign';

const editions = new WeakMap<object, number>();
let lastEdition = 0;

/**
 * The server tailors creatures to the rule set's settings. Those stay the same object until they
 * change, and are too big for a key that is hashed on every render, so a number stands for them.
 */
function editionOf(settings: object): number {
  const edition = editions.get(settings) ?? ++lastEdition;
  editions.set(settings, edition);
  return edition;
}

function libraryQuery<Data>(campaign: OpenCampaign, route: string): UseQueryOptions<Data> {
  const path = `${campaign.api}/${route}`;
  return {
    queryKey: [path, editionOf(campaign.settings.rules)],
    queryFn: () => api<Data>(path),
    staleTime: Infinity,
    // The last edition stays on the page until the next arrives.
    placeholderData: (last, query) => (query?.queryKey[0] === path ? last : undefined),
  };
}

export function useCreatureList(): CreatureList | undefined {
  return useQuery(libraryQuery<CreatureList>(useCampaign(), 'creatures')).data;
}

function creatureQuery(campaign: OpenCampaign, id: string | undefined): UseQueryOptions<unknown> {
  return { ...libraryQuery(campaign, `creatures/${id}`), enabled: !!id };
}

/** A stat block, in its rule set's own shape. Undefined until it arrives. */
export function useCreature(id: string | undefined): unknown {
  return useQuery(creatureQuery(useCampaign(), id)).data;
}

/** Those of the stat blocks that have arrived, by id. */
export function useCreatures(ids: readonly string[]): ReadonlyMap<string, unknown> {
  const campaign = useCampaign();
  const distinct = [...new Set(ids)];
  const results = useQueries({ queries: distinct.map((id) => creatureQuery(campaign, id)) });
  return new Map(
    distinct.flatMap((id, index) => {
      const block = results[index]?.data;
      return block === undefined ? [] : [[id, block] as const];
    }),
  );
}
