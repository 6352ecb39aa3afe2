import type { Panels } from '@/components/rulesets/panels';
import type { Creature, Defences } from '@/lib/rulesets/fifth/creature';
import { defencesOf } from '@/lib/rulesets/fifth/stats';
import { ActorPanel } from './actor-panel';
import { rollableActions, statsOf } from './aiming';
import { HeroFields } from './hero-fields';
import { PartyTools } from './party-tools';
import { Settings } from './settings';
import { StatBlock } from './stat-block';

function describeDefences({ immune, resistant, vulnerable }: Defences): string[] {
  const kinds = { 'Immune to': immune, Resists: resistant, 'Vulnerable to': vulnerable };
  return Object.entries(kinds).flatMap(([words, defences]) => {
    const what = defences.map(({ text }) => text).join(', ');
    return what ? `${words} ${what}.` : [];
  });
}

export const fifthPanels: Panels = {
  words: {
    rank: 'Challenge',
    begin: 'Roll initiative',
    examples: { foe: 'ogre', foes: '3 goblins', namePart: 'wolf', type: 'undead' },
    condition: 'prone',
    conditionNote: 'Str DC 12 to break free',
    aimKey: 'Advantage or disadvantage',
  },
  ways: {
    ratesFights: true,
    rollsInitiative: true,
    magicMatters: true,
    heroesCallTheDie: false,
    listsEvents: false,
  },
  StatBlock: ({ creature, name }) => <StatBlock creature={creature as Creature} name={name} />,
  ActorPanel,
  aimByKey: (_, actor, key) => rollableActions(actor)[key - 1]?.aim ?? null,
  defencesOf: (actor) => describeDefences(defencesOf(statsOf(actor))),
  HeroFields,
  PartyTools,
  Settings,
};
