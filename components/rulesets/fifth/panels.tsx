import type { Panels } from '@/components/rulesets/panels';
import { onDemand } from '@/components/ui/on-demand';
import { LateCode } from '@/lib/client/late-code';
import { defineRulebook } from '@/lib/engine/define-rulebook';
import type { Creature, Defences } from '@/lib/rulesets/fifth/creature';
import { defencesNow } from '@/lib/rulesets/fifth/effects/modifiers';
import { readings } from '@/lib/rulesets/fifth/readings';
import { BlockEditor } from './editor';

const StatBlock = onDemand(async () => (await import('./stat-block')).StatBlock);
const ReferenceText = onDemand(async () => (await import('./spell-card')).ReferenceText);
const ConditionCause = onDemand(async () => (await import('./spell-card')).ConditionCause);
const Settings = onDemand(async () => (await import('./settings')).Settings);

function describeDefences({ immune, resistant, vulnerable }: Defences): string[] {
  const kinds = { 'Immune to': immune, Resists: resistant, 'Vulnerable to': vulnerable };
  return Object.entries(kinds).flatMap(([words, defences]) => {
    const what = defences.map(({ text }) => text).join(', ');
    return what ? `${words} ${what}.` : [];
  });
}

export const fifthPanels: Panels = {
  rulebook: defineRulebook(readings),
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
  },
  StatBlock: ({ creature, name }) => <StatBlock creature={creature as Creature} name={name} />,
  BlockEditor,
  ReferenceText,
  ConditionCause,
  fightPanels: new LateCode(async () => (await import('./tracker/fight-panels')).fightPanels),
  keys: {
    'Magic and legends': [
      ['i', 'Cast a spell'],
      ['u', 'Another slot, routine or grip'],
      ['0 to 9', "While aiming, a hero's total"],
      ['z', 'Cast an area on empty ground'],
      ['!', 'Act anyway'],
      ['l', 'Legendary actions, out of turn'],
      ['T U', 'Transform, or summon'],
    ],
    'Reacting to the latest attack or spell': [
      ['M', 'It misses'],
      ['H', 'Halve its damage'],
      ['A', '+5 AC, as with shield'],
      ['C', 'It is countered'],
    ],
  },
  defencesOf: (actor) => describeDefences(defencesNow(actor)),
  heroColumns: {
    callingLabel: 'Class',
    exampleCalling: 'Dwarf cleric',
    labels: {
      level: 'Level',
      ac: 'AC',
      maxHp: 'Max HP',
      initiative: 'Initiative',
      passivePerception: 'Passive',
    },
    usual: () => ({ level: 1, initiative: 0, passivePerception: 10 }),
  },
  HeroFields: onDemand(async () => (await import('./party/parts')).HeroFields),
  HeroDetails: onDemand(async () => (await import('./party/parts')).HeroDetails),
  HeroButtons: onDemand(async () => (await import('./party/parts')).CastButton),
  PartyTools: onDemand(async () => (await import('./party/parts')).PartyTools),
  Settings,
};
