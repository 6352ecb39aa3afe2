import { useQueries, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useMemo } from 'react';
import { buildCreature, calledBy, type BuiltCreature } from '@/lib/engine/reskin/own-creature';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import type { CreatureList } from '@/lib/formats/creature-list';
import type { OwnCreature } from '@/lib/prep/records/creature';
import { api } from './api';
import { useRecords } from './prep';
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

/** What comes with the rule set, without the campaign's own creatures. */
export function useLibrary(): CreatureList | undefined {
  return useQuery(libraryQuery<CreatureList>(useCampaign(), 'creatures')).data;
}

function dataOf(results: { data: unknown }[]): unknown[] {
  return results.map(({ data }) => data);
}

/** Those of the library's stat blocks that have arrived. An id that it lacks is never asked for. */
function useLibraryBlocks(ids: readonly (string | null)[]): ReadonlyMap<string, unknown> {
  const campaign = useCampaign();
  const listed = useLibrary()?.creatures ?? [];
  const asked = new Set(ids);
  const wanted = listed.map(({ id }) => id).filter((id) => asked.has(id));
  const blocks = useQueries({
    queries: wanted.map((id) => libraryQuery<unknown>(campaign, `creatures/${id}`)),
    combine: dataOf,
  });
  const key = wanted.join();
  return useMemo(
    () => new Map(key.split(',').flatMap((id, at) => (blocks[at] ? [[id, blocks[at]]] : []))),
    [key, blocks],
  );
}

// Own creatures are built here from their records, so an edit shows at once, and offline too.
const builds = new WeakMap<OwnCreature, { source: unknown; built: BuiltCreature | undefined }>();

function built(
  { rules, settings }: Pick<OpenCampaign, 'rules' | 'settings'>,
  creature: OwnCreature,
  bases: ReadonlyMap<string, unknown>,
): BuiltCreature | undefined {
  const base = bases.get(creature.baseId ?? '');
  // A reskin has the campaign's figures from its base. One from scratch has yet to be given them.
  const source = creature.baseId === null ? settings.rules : base;
  const known = builds.get(creature);
  if (known && known.source === source) return known.built;
  const made = buildCreature(rules, creature, base);
  if (made && creature.baseId === null) {
    made.block = rules.tailor?.(made.block, settings.rules) ?? made.block;
  }
  builds.set(creature, { source, built: made });
  return made;
}

// Any edit of prep lists the creatures again, and a GM may have imported thousands.
const summaries = new WeakMap<object, CreatureSummary>();
const alphabet = new Intl.Collator();

function summaryOf(rules: OpenCampaign['rules'], block: object): CreatureSummary {
  const summary = summaries.get(block) ?? rules.describeCreature(block);
  summaries.set(block, summary);
  return summary;
}

/** The campaign's own creatures by name, and then the library's. */
export function useCreatureList(): CreatureList | undefined {
  const { rules, settings } = useCampaign();
  const library = useLibrary();
  const records = useRecords('creature');
  const bases = useLibraryBlocks(records?.map(({ baseId }) => baseId) ?? []);

  return useMemo(() => {
    if (!library || !records) return undefined;
    const listed = new Map(library.creatures.map((creature) => [creature.id, creature]));
    const own = records.flatMap((record): CreatureSummary[] => {
      const base = listed.get(record.baseId ?? '');
      const block = built({ rules, settings }, record, bases)?.block;
      // Until its base's block arrives, a reskin is listed by that creature's figures.
      const figures = block ? summaryOf(rules, block) : base;
      const { id, name } = record;
      return figures ? [{ ...figures, id, name, own: { block, baseName: base?.name ?? '' } }] : [];
    });
    own.sort((a, b) => alphabet.compare(a.name, b.name));
    const ownIds = new Set(own.map(({ id }) => id));
    const others = library.creatures.filter(({ id }) => !ownIds.has(id));
    return { ...library, creatures: [...own, ...others] };
  }, [rules, settings, library, records, bases]);
}

/** Those of the stat blocks that have arrived, by id. */
export function useCreatures(ids: readonly string[]): ReadonlyMap<string, unknown> {
  const campaign = useCampaign();
  const own = useRecords('creature')?.filter(({ id }) => ids.includes(id)) ?? [];
  const blocks = useLibraryBlocks([...ids, ...own.map(({ baseId }) => baseId)]);
  return new Map(
    ids.flatMap((id) => {
      const record = own.find((each) => each.id === id);
      const block = record ? built(campaign, record, blocks)?.block : blocks.get(id);
      return block === undefined ? [] : [[id, block] as const];
    }),
  );
}

/** A stat block, in its rule set's own shape. Undefined until it arrives, or if there is none. */
export function useCreature(id: string | undefined): unknown {
  return useCreatures(id ? [id] : []).get(id ?? '');
}

/** An own creature with what its tweaks did, whether or not it has been saved. */
export function useBuiltCreature(creature: OwnCreature | undefined): BuiltCreature | undefined {
  const campaign = useCampaign();
  const bases = useLibraryBlocks([creature?.baseId ?? null]);
  return creature && built(campaign, creature, bases);
}

/** The block with its text in the name that it goes by. */
export function useCalledBy<Block>(block: Block, name: string | undefined): Block {
  const { rules } = useCampaign();
  return calledBy(rules, block, name ?? '', useRecords('npc') ?? []) as Block;
}
