'use client';

import type { ReactElement } from 'react';
import { Checkbox } from '@/components/ui/field';
import { usePrepActions } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { Npc } from '@/lib/prep/records/npc';
import { Part } from './part';
import { field, TraitLines, type Trait } from './trait-line';

/** More than this cannot be played, so no more are invited. */
const ENOUGH_MANNERISMS = 3;

function mannerismsOf({ mannerisms }: Npc): Trait[] {
  const lines = mannerisms.length < ENOUGH_MANNERISMS ? [...mannerisms, ''] : mannerisms;
  return lines.map((value, place) => ({
    label: ['Mannerism', 'Second mannerism', 'Third mannerism'][place] ?? 'Another mannerism',
    margin: place === 0 ? 'Mannerisms' : '',
    example: 'something to do with your hands: dusts his sleeves',
    value,
    write: (text) => ({ mannerisms: lines.with(place, text).filter(Boolean) }),
  }));
}

/** What the GM needs to play them, and none of which the players are shown. */
export function Character({ npc }: { npc: Npc }): ReactElement {
  const { edit } = usePrepActions();
  const voice: Trait[] = [
    { ...field(npc, 'manner'), label: 'Manner', example: 'wary' },
    { ...field(npc, 'tell'), label: 'Tell', example: 'a habit of speech: counts under his breath' },
    ...mannerismsOf(npc),
  ];
  const drives: Trait[] = [
    {
      ...field(npc, 'wants'),
      label: 'Wants',
      gloss: 'said aloud',
      example: 'said aloud: the wheel stopped',
    },
    {
      ...field(npc, 'needs'),
      label: 'Needs',
      gloss: 'unsaid',
      example: 'left unsaid: to be forgiven',
    },
    { ...field(npc, 'has'), label: 'Has', example: 'things, services, permissions or facts' },
  ];
  const grievance: Trait = {
    ...field(npc, 'grievance'),
    label: 'Grievance',
    example: 'in one sentence: the town let his mill burn',
  };
  const hasGrievance = npc.isAntagonist || npc.grievance !== '';

  return (
    <>
      <Part title="How to play them">
        <TraitLines npc={npc} traits={voice} />
      </Part>
      <Part title="What drives them">
        <TraitLines npc={npc} traits={hasGrievance ? [...drives, grievance] : drives} />
        <Checkbox
          checked={npc.isAntagonist}
          onChange={({ target }) =>
            edit(`editing ${npc.name}`, [changed(npc, { isAntagonist: target.checked })])
          }
          className="text-soft justify-self-start text-[13px] print:hidden"
        >
          An antagonist, with a grievance
        </Checkbox>
      </Part>
    </>
  );
}
