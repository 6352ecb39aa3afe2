'use client';

import type { ReactElement } from 'react';
import { TextToEdit } from '@/components/prep/editing/editable';
import { RosterText } from '@/components/prep/fights/roster-text';
import { Chip } from '@/components/ui/chip';
import { interactionIn, locationIn, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import {
  challengeOf,
  isTold,
  KIND_NAMES,
  type Interaction,
} from '@/lib/rulesets/oddwater/atlas/interaction';
import { plannedFightOf } from '@/lib/rulesets/oddwater/atlas/planned-fight';
import type { Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { dcOf } from '@/lib/rulesets/oddwater/challenges/judge';
import { progressOf, type Progress } from '@/lib/rulesets/oddwater/expedition/progress';
import { recruitCalled } from '@/lib/rulesets/oddwater/heroes';
import type { House } from '@/lib/rulesets/oddwater/house';
import { Stakes } from '../challenges/stakes';
import { prizeWords, requirementWords } from '../challenges/words';
import { Figures, ICONS } from '../expedition/line-frame';
import { campWords } from '../expedition/words';
import { describeTerms, storedTerms } from '../tracker/terms';
import { useHouse } from '../use-oddwater';
import { FlawLines } from './flaws';
import { orderWords } from './order-fields';
import type { LocationProps } from './use-desk';

const IN_THE_RUN: Record<Progress, string | null> = {
  open: null,
  done: 'Settled in this run',
  failed: 'Settled in this run',
  skipped: 'Skipped in this run',
  late: 'Counts from the next run',
};

function deciderWords({ form, approaches, answers, chance }: Challenge, house: House): string {
  switch (form) {
    case 'check':
      return approaches.map((each) => `${each.skill} DC ${dcOf(each, house)}`).join(' or ');
    case 'puzzle':
      return `Answer: ${answers.join(', or ')}`;
    case 'hazard':
      return `Strikes ${chance}% of the time`;
    case 'chest':
      return '';
  }
}

function passageWords(book: Book, passage: Interaction): (string | undefined)[] {
  const there = locationIn(book, passage.to);
  const otherEnd = interactionIn(there, passage.otherEnd);
  const needs = requirementWords(passage);
  return [
    there && `To ${there.name}${otherEnd ? `, at ${otherEnd.name}` : ''}`,
    needs && `needs ${needs}`,
  ];
}

function gistOf(book: Book, interaction: Interaction, house: House): string {
  const { kind, prize, recruit } = interaction;
  const challenge = challengeOf(interaction);
  const pays = isTold(interaction) && prizeWords(prize);
  return [
    challenge && deciderWords(challenge, house),
    pays && `Pays ${pays}`,
    kind === 'conversation' && recruit && `${recruitCalled(recruit).name} joins`,
    kind === 'camp' && campWords(interaction),
    ...(kind === 'passage' ? passageWords(book, interaction) : []),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface InteractionCardProps extends LocationProps {
  interaction: Interaction;
  onOpen(): void;
}

/** An interaction as it is written, whatever a run has made of it. */
export function InteractionCard({
  desk,
  location,
  interaction,
  onOpen,
}: InteractionCardProps): ReactElement {
  const { book, run, flaws } = desk;
  const { id, name, kind, required, text, terms } = interaction;
  const Icon = ICONS[kind];
  const challenge = challengeOf(interaction);
  const gist = gistOf(book, interaction, useHouse());
  const order = orderWords(location, interaction);
  const inTheRun = run && IN_THE_RUN[progressOf(run, location, interaction)];

  return (
    <div role="group" aria-label={name} className="card py-2!">
      <TextToEdit
        label={`Edit ${name}`}
        opener={null}
        open={onOpen}
        className="grid cursor-pointer! grid-cols-1 gap-0.5"
      >
        <p className="flex flex-wrap items-center gap-x-2">
          <Icon aria-hidden size={15} className="text-faint" />
          <b className="min-w-0">{name}</b>
          <span className="text-faint grow text-[13px]">{KIND_NAMES[kind].toLowerCase()}</span>
          {inTheRun && <Chip>{inTheRun}</Chip>}
          {required && kind !== 'travel' && <Chip tone="amber">Required</Chip>}
        </p>
        {text && <p className="font-spoken text-soft line-clamp-2 text-[13px]">{text}</p>}
        {kind === 'combat' && (
          <p className="text-[13px]">
            <RosterText roster={plannedFightOf(interaction).roster} partySize={0} />
            <span className="text-soft">
              {describeTerms(storedTerms(terms)).map((term) => ` · ${term}`)}
            </span>
          </p>
        )}
        {gist && <p className="text-[13px]">{gist}</p>}
        {challenge && <Stakes live={{ challenge, guard: undefined }} />}
        {order && <Figures>{order}</Figures>}
        <FlawLines
          flaws={flaws.filter((flaw) => flaw.location === location.id && flaw.interaction === id)}
        />
      </TextToEdit>
    </div>
  );
}
