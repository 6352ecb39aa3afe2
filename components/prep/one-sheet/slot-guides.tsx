'use client';

import type { ComponentType, ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { onDemand } from '@/components/ui/on-demand';
import { appendToSlot, SHEET_SLOTS } from '@/lib/prep/markdown';
import type { PrepRecord } from '@/lib/prep/records';
import { addLine } from '@/lib/prep/session-edits';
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
    hint: 'A name and a line, to tick off in play: “The dry mill race. Something below turns the wheel.”',
    Adder: SceneEditor,
    pace: 'inRuns',
  },
  [SHEET_SLOTS.npcs]: {
    action: 'Add an NPC',
    hint: 'A name is enough, and one line is plenty: “Hob Garrow, miller · wary · wants the wheel stopped”.',
    Adder: NewNpc,
  },
  [SHEET_SLOTS.monsters]: {
    action: 'Add a fight',
    hint: 'A roster that fits whoever turns up, ready to start: “one more giant rat than there are heroes”.',
    Adder: NewFight,
    isDialog: true,
  },
  [SHEET_SLOTS.numbers]: {
    action: 'Add a check',
    hint: 'Optional. A roll, and what failing it costs: “Slick paddles: DC 12, or fall for 1d6”.',
    Adder: NewCheck,
    isDialog: true,
  },
  [SHEET_SLOTS.rewards]: {
    action: 'Add a reward',
    hint: 'Exact amounts and items, paid once: “The miller’s savings: 40 gold and a silver whistle”.',
    Adder: NewReward,
    isDialog: true,
  },
};

/** By the slot's name. Numbers speaks of the rule set's own checks, if it has any. */
export function useSlotGuides(): Record<string, SlotGuide> {
  const { checks } = usePanels();
  if (!checks) return SLOT_GUIDES;
  const numbers = {
    action: `Add a ${checks.noun}`,
    hint: checks.hint,
    Adder: NewCheck,
    isDialog: true,
  };
  return { ...SLOT_GUIDES, [SHEET_SLOTS.numbers]: numbers };
}
