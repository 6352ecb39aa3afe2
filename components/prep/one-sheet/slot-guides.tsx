'use client';

import type { ComponentType, ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { onDemand } from '@/components/ui/on-demand';
import { useCampaign } from '@/lib/client/use-campaign';
import { useLibrary } from '@/lib/client/use-library';
import { singularOf } from '@/lib/engine/plurals';
import { appendToSlot, SHEET_SLOTS } from '@/lib/prep/markdown';
import type { PrepRecord } from '@/lib/prep/records';
import { addLine } from '@/lib/prep/session-edits';
import { readCountedName } from '@/lib/prep/typed/counted-name';
import { EXAMPLES } from '@/lib/prep/typed/examples';
import { NewCheckEditor } from '../checks/new-check';
import type { EditorControl } from '../editing/in-place-editor';
import { FightPageOffers } from '../fights/fight-page-offers';
import { NewOpening, NewText } from '../page/new-text';
import { usePage } from '../page/page-context';
import { SceneEditor } from '../scenes/scene-editor';
import { NewNpc } from './new-npc';

const RewardEditor = onDemand(
  async () => (await import('@/components/ledger/reward-editor')).RewardEditor,
);
const FightEditor = onDemand(async () => (await import('../fights/fight-editor')).FightEditor);

/** How a slot of the one-sheet is filled. */
export interface SlotGuide {
  action: string;
  /** What belongs there, with an example. */
  hint: string;
  Adder: ComponentType<EditorControl>;
  isDialog?: boolean;
  /** `once` offers no second, and `inRuns` opens the next as soon as Enter has added one. */
  pace?: 'once' | 'inRuns';
}

const WHERE_EXAMPLE = 'Garrow’s mill, at dusk. No rain for a month.';

function useDialogProps(
  slot: string,
  { onClose }: EditorControl,
): { onSave(record: PrepRecord & { name: string }): void; onClose(): void } {
  const { prep, edit } = usePage();
  return {
    onSave: (record) => edit(`adding ${record.name}`, addLine(prep, slot, record)),
    onClose: () => onClose('escaped'),
  };
}

function NewWhere(control: EditorControl): ReactElement {
  const { page } = usePage();
  const put = (source: string): string => appendToSlot(page, SHEET_SLOTS.where, source);
  return <NewText {...control} put={put} label={SHEET_SLOTS.where} example={WHERE_EXAMPLE} />;
}

function FirstWords(control: EditorControl): ReactElement {
  const { page } = usePage();
  return (
    <NewOpening {...control} put={(source) => appendToSlot(page, SHEET_SLOTS.opening, source)} />
  );
}

function NewFight(control: EditorControl): ReactElement {
  const props = useDialogProps(SHEET_SLOTS.monsters, control);
  return <FightEditor {...props} instead={<FightPageOffers onPlaced={props.onClose} />} />;
}

function NewCheck(control: EditorControl): ReactElement {
  const { session } = usePage().prep;
  return (
    <NewCheckEditor sessionId={session.id} {...useDialogProps(SHEET_SLOTS.numbers, control)} />
  );
}

function NewReward(control: EditorControl): ReactElement {
  return <RewardEditor {...useDialogProps(SHEET_SLOTS.rewards, control)} />;
}

const SLOT_GUIDES: Record<string, SlotGuide> = {
  [SHEET_SLOTS.where]: {
    action: 'Say where we are',
    hint: `Place, hour and weather: “${WHERE_EXAMPLE}”`,
    Adder: NewWhere,
    pace: 'once',
  },
  [SHEET_SLOTS.opening]: {
    action: 'Write the opening',
    hint: 'The first words that you read aloud. Senses first, and stop on something wrong: “The wheel is turning, and the race is dry.”',
    Adder: FirstWords,
    pace: 'once',
  },
  [SHEET_SLOTS.scenes]: {
    action: 'Add a scene',
    hint: `A name and a line, to tick off in play: “${EXAMPLES.scene}”`,
    Adder: SceneEditor,
    pace: 'inRuns',
  },
  [SHEET_SLOTS.npcs]: {
    action: 'Add an NPC',
    hint: `A name is enough, and one line is plenty: “${EXAMPLES.npc}”.`,
    Adder: NewNpc,
  },
  [SHEET_SLOTS.rewards]: {
    action: 'Add a reward',
    hint: `Exact amounts and items, paid once: “${EXAMPLES.reward}”.`,
    Adder: NewReward,
    isDialog: true,
  },
};

/** By the slot's name. Monsters and Numbers speak of the rule set's own foes and rolls. */
export function useSlotGuides(): Record<string, SlotGuide> {
  const { rules } = useCampaign();
  const { checks, words } = usePanels();
  // Fetched ahead, so that a fight's line is understood however quickly it is entered.
  useLibrary();
  const foe = singularOf(readCountedName(words.examples.foes).name);
  const monsters = {
    action: 'Add a fight',
    hint: `A roster that fits whoever turns up: “${EXAMPLES.fight(foe)}”.`,
    Adder: NewFight,
    isDialog: true,
  };
  const roll = rules.rollsChances ? EXAMPLES.chance : EXAMPLES.check;
  const numbers = {
    action: `Add a ${checks?.noun ?? 'check'}`,
    hint: checks?.hint ?? `Optional. A roll, and what failing it costs: “${roll}”.`,
    Adder: NewCheck,
    isDialog: true,
  };
  return { ...SLOT_GUIDES, [SHEET_SLOTS.monsters]: monsters, [SHEET_SLOTS.numbers]: numbers };
}
