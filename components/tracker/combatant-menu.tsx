'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { useSend } from '@/lib/client/use-table';
import type { ChangesByHand } from '@/lib/engine/actor/set-by-hand';
import { isOut, type Actor } from '@/lib/engine/actors';
import type { TrackerHands } from './tracker-hands';

type Setting = 'visibility' | 'side' | 'standing';

const CHOICES: { [Key in Setting]: [Required<ChangesByHand>[Key], string][] } = {
  standing: [
    ['fled', 'Flees'],
    ['surrendered', 'Surrenders'],
    ['fighting', 'Returns to the fight'],
  ],
  visibility: [
    ['shown', 'Show to the players'],
    ['hidden', 'Hide from the players'],
    ['untilActs', 'Hide until it acts'],
  ],
  side: [
    ['party', "Join the party's side"],
    ['foes', "Join the foes' side"],
  ],
};

interface CombatantMenuProps {
  targets: Actor[];
  hands: TrackerHands;
  onSetByHand: () => void;
}

export function CombatantMenu({ targets, hands, onSetByHand }: CombatantMenuProps): ReactElement {
  const send = useSend();
  const targetIds = targets.map(({ id }) => id);
  const bySide = usePanels().ways.takesTurnsBySide;

  function strikeDown(): void {
    const creatureIds = targets.filter(({ hero }) => !hero).map(({ id }) => id);
    if (creatureIds.length > 0)
      void send({ type: 'actor.set', targetIds: creatureIds, changes: { hp: 0 } });
    for (const { id: heroId } of targets.filter(({ hero }) => hero)) {
      void send({ type: 'hero.edit', heroId, changes: { fallen: true } });
    }
  }

  function choices(setting: Setting): ReactElement[] {
    return CHOICES[setting]
      .filter(([value]) => targets.some(({ combatant }) => combatant?.[setting] !== value))
      .map(([value, words]) => (
        <MenuItem
          key={value}
          onSelect={() =>
            void send({ type: 'actor.set', targetIds, changes: { [setting]: value } })
          }
        >
          {words}
        </MenuItem>
      ));
  }

  return (
    <Menu trigger={<Button disabled={targets.length === 0}>More</Button>}>
      <MenuItem hotkey="e" onSelect={onSetByHand}>
        Set numbers and names
      </MenuItem>
      {targets.length === 1 && (
        <>
          <MenuItem onSelect={() => void send({ type: 'fight.set', turnId: targetIds[0] })}>
            {bySide ? 'Give its side the turn' : 'Give it the turn'}
          </MenuItem>
          <MenuItem hotkey="K" onSelect={() => hands.shift(-1)}>
            Move {bySide && 'its side '}up the order
          </MenuItem>
          <MenuItem hotkey="J" onSelect={() => hands.shift(1)}>
            Move {bySide && 'its side '}down the order
          </MenuItem>
        </>
      )}
      <MenuDivider />
      {targets.some((actor) => !isOut(actor)) && (
        <MenuItem onSelect={strikeDown}>
          {targets.some(({ hero }) => hero) ? 'Dies' : 'Is defeated'}
        </MenuItem>
      )}
      {choices('standing')}
      <MenuDivider />
      {choices('visibility')}
      {choices('side')}
      <MenuDivider />
      <MenuItem danger onSelect={() => void send({ type: 'fight.remove', targetIds })}>
        Remove from the fight
      </MenuItem>
    </Menu>
  );
}
