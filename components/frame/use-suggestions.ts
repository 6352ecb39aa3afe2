import { useRouter } from 'next/navigation';
import { useDrawerCommands } from '@/components/drawer/use-drawer-commands';
import { useClockCommands } from '@/components/places/clock/clock-commands';
import { useSiteCommands } from '@/components/places/site/site-commands';
import { useNameSuggestions } from '@/components/prep/npcs/use-name-suggestions';
import { useTableSuggestions } from '@/components/random-tables/use-table-suggestions';
import { useRehearseSuggestions } from '@/components/rehearsal/use-rehearse-suggestions';
import { useSaveCommands } from '@/components/saves/use-save-commands';
import { readNumberedQuery, searchCreatures } from '@/components/table/creature-query';
import { useListedFigures } from '@/components/table/fight-view';
import { actorsById, targetIdsOf } from '@/components/table/targets';

import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import { useRoll } from '@/lib/client/use-roll';
import { useTable } from '@/lib/client/use-table';
import { useTheme } from '@/lib/client/use-theme';
import { diceProblem, hasDice } from '@/lib/dice';
import type { Command } from '@/lib/engine/commands';
import { activeFight } from '@/lib/engine/state/table-state';
import { whoOf } from '@/lib/engine/words';
import type { Suggestion } from './suggestion';
import { useDestinations } from './use-destinations';

const MOST_OF_A_KIND = 5;

function useGo(): (href: string) => () => void {
  const router = useRouter();
  return (href) => () => router.push(href);
}

function useCommands(onHelp: () => void): Suggestion[] {
  const { queue, isRehearsal } = useCampaign();
  const table = useTable();
  const { theme, toggleTheme } = useTheme();
  const inFight = activeFight(table.state) !== undefined;
  const targetIds = targetIdsOf(table);
  const who = whoOf(actorsById(table, targetIds));

  const order = (title: string, command: Command, hint = 'Fight'): Suggestion => ({
    title,
    hint,
    run: () => void queue.send(command),
  });
  const show = (title: string, action: Parameters<typeof queue.act>[0]): Suggestion => ({
    title,
    hint: 'Player screen',
    run: () => void queue.act(action),
  });
  const conditions = table.rules.conditions.map(({ name }) =>
    order(`${name} on ${who}`, { type: 'condition.add', targetIds, name }, 'Condition'),
  );
  const fightCommands = [
    order('Next turn', { type: 'fight.next' }),
    order('End the fight', { type: 'fight.end' }),
  ];
  const realFightCommands = [
    order('Pause the fight', { type: 'fight.pause' }),
    show('Show the fight', { type: 'show', subject: { kind: 'fight' } }),
  ];
  const realCommands = [
    ...(inFight ? realFightCommands : []),
    show('Show the party', { type: 'show', subject: { kind: 'party' } }),
    show('Drop the curtain', { type: 'curtain', down: true }),
    show('Lift the curtain', { type: 'curtain', down: false }),
  ];
  return [
    ...(who ? conditions : []),
    ...(inFight ? fightCommands : []),
    ...(isRehearsal ? [] : realCommands),
    { title: `${theme === 'dark' ? 'Light' : 'Dark'} theme`, hint: 'Look', run: toggleTheme },
    { title: 'Help: keys, dice, tips and the remote', hint: 'Help', run: onHelp },
  ];
}

function useRecordLinks(): Suggestion[] {
  const { home } = useCampaign();
  const go = useGo();
  const { heroes } = useTable().state.party;
  const sessions = useRecords('session') ?? [];
  const npcs = useRecords('npc') ?? [];
  return [
    { title: 'Bin', hint: 'Page', run: go(`${home}/bin`) },
    ...heroes.map(({ name }) => ({ title: name, hint: 'Party', run: go(`${home}/party`) })),
    ...npcs.map(({ id, name, role }) => ({
      id,
      title: name,
      hint: role || 'NPC',
      run: go(`${home}/npcs/${id}`),
    })),
    ...sessions.map(({ id, name, number }) => ({
      id,
      title: name,
      hint: `Session ${number}`,
      run: go(`${home}/sessions/${id}`),
    })),
  ];
}

/** With a number in front they join the fight. Without one, their stat block opens. */
function useCreatureSuggestions(text: string): Suggestion[] {
  const { home, tracker, queue, isRehearsal } = useCampaign();
  const go = useGo();
  const figuresOf = useListedFigures();
  // "A ghost" may be a search of the prep, so only a figure adds to the fight.
  const { count, name } = /\d/.test(text) ? readNumberedQuery(text) : { count: 1, name: text };
  const creatures = useCreatureList()?.creatures ?? [];
  // Without a count the words may be about anything, and "house" is no slip for a horse.
  const forgivesSlips = name !== text;
  const found = searchCreatures(creatures, name, { forgivesSlips }).slice(0, MOST_OF_A_KIND);

  if (isRehearsal && name === text) return [];

  return found.map((creature) => {
    const { id, name: title } = creature;
    const hint = figuresOf(creature).line;
    if (name === text) return { id, title, hint, run: go(`${home}/bestiary?creature=${id}`) };
    function add(): void {
      void queue.send({ type: 'fight.add', creature: id, count });
      go(tracker)();
    }
    return { title: `Add ${count} × ${title} to the fight`, hint, run: add };
  });
}

function hasWordStarting(title: string, text: string): boolean {
  return ` ${title.toLowerCase()}`.includes(` ${text.toLowerCase()}`);
}

/** What the command bar offers for this text, and why it is not a roll if it looks like one. */
export function useSuggestions(
  text: string,
  onHelp: () => void,
): { suggestions: Suggestion[]; problem: string | null; isForSearch: boolean } {
  const roll = useRoll();
  const go = useGo();
  const pages = useDestinations().flatMap((group) =>
    group.pages.map(({ id, name, href }) => ({ id, title: name, hint: 'Page', run: go(href) })),
  );
  // A rehearsal offers nothing that would write prep, or lead to a page of the real campaign.
  const { isRehearsal } = useCampaign();
  const ifReal = (kind: Suggestion[]): Suggestion[] => (isRehearsal ? [] : kind);
  const kinds = [
    useSiteCommands(),
    ifReal(pages),
    useCommands(onHelp),
    ifReal(useDrawerCommands()),
    ifReal(useRecordLinks()),
    ifReal(useSaveCommands(text)),
    ifReal(useClockCommands()),
  ];
  const named = kinds.flatMap((kind) =>
    kind.filter(({ title }) => hasWordStarting(title, text)).slice(0, MOST_OF_A_KIND),
  );
  const newcomers = ifReal(useNameSuggestions(text));
  const rehearsals = ifReal(useRehearseSuggestions(text));
  const tables = useTableSuggestions(text);
  const found = [
    ...tables.asked,
    ...newcomers,
    ...named,
    ...tables.others,
    ...rehearsals,
    ...useCreatureSuggestions(text),
  ];

  const problem = diceProblem(text);
  // "3 goblins" reads as the number 3 with a label, so plain arithmetic rolls only as a last resort.
  const isRoll =
    problem === null && (hasDice(text) || (found.length === 0 && !/[a-z]{2}/i.test(text)));
  if (isRoll) {
    return {
      suggestions: [
        ...tables.asked,
        { title: `Roll ${text}`, hint: 'Secret until you show it', run: () => roll(text) },
        // A table may be called "d20 trinkets", which also reads as dice with a label.
        ...tables.others,
      ],
      problem,
      isForSearch: false,
    };
  }
  const looksLikeDice = /^\/r|(^|[^a-z])d[\d%f]|^[\d(]/i.test(text);
  const fault = looksLikeDice && found.length === 0 ? problem : null;
  return {
    suggestions: found,
    problem: fault,
    isForSearch: fault === null && newcomers.length === 0,
  };
}
