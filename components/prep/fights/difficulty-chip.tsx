'use client';

import clsx from 'clsx';
import { useId, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Chip, chipLook, type ChipTone } from '@/components/ui/chip';
import { Peek } from '@/components/ui/peek';
import type { FightRating } from '@/lib/engine/rule-set';
import { counted } from '@/lib/engine/words';
import type { Outlook } from '@/lib/prep/outlook';

function toneOf(rating: FightRating): ChipTone {
  return rating.isDangerous ? 'red' : 'plain';
}

/** The count and the difficulty for tonight's party, between those for one fewer and one more. */
export function OutlookRow({ outlooks }: { outlooks: Outlook[] }): ReactElement {
  const what = usePanels().ways.ratesFights ? 'Difficulty' : 'Foes';
  return (
    <ul aria-label={`${what} by party size`} className="flex flex-wrap gap-1.5 text-[13px]">
      {outlooks.map(({ partySize, foes, isRolled, rating, isTonight }) => (
        <li
          key={partySize}
          className={clsx('grow rounded-lg border px-2.5 py-1', isTonight && 'border-amber/60')}
        >
          <span className={clsx('block text-xs', isTonight ? 'text-amber' : 'text-faint')}>
            {counted(partySize, 'hero', 'heroes')}
            {isTonight && ', tonight'}
          </span>
          {isRolled && 'about '}
          {counted(foes, 'foe')} {rating && <Chip tone={toneOf(rating)}>{rating.label}</Chip>}
        </li>
      ))}
    </ul>
  );
}

interface DifficultyChipProps {
  outlooks: Outlook[];
  /** For a fight with waves, how it rates before any of them comes. */
  opening?: Outlook;
}

export function DifficultyChip({ outlooks, opening }: DifficultyChipProps): ReactElement | null {
  const descriptionId = useId();
  const tonight = outlooks.find((outlook) => outlook.isTonight);
  if (!tonight?.rating) return null;
  const { rating } = tonight;

  const card = (
    <div className="grid gap-2.5">
      <b>
        {rating.label} for the {counted(tonight.partySize, 'hero', 'heroes')} present
      </b>
      <ul className="text-soft grid gap-0.5 text-[13px] tabular-nums">
        {rating.working.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
      <OutlookRow outlooks={outlooks} />
      {opening && (
        <p className="text-soft text-[13px]">
          Waves are counted, as if all came at once.
          {opening.rating && ` Without them: ${opening.rating.label}.`}
        </p>
      )}
      {tonight.isRolled && (
        <p className="text-soft text-[13px]">Dice are counted at the middle of their range.</p>
      )}
    </div>
  );

  return (
    <Peek card={card}>
      <button
        type="button"
        aria-label={`Difficulty: ${rating.label}`}
        aria-describedby={descriptionId}
        className={clsx(chipLook(toneOf(rating)), 'cursor-help!')}
      >
        {rating.label}
        <span id={descriptionId} hidden>
          {rating.working.join('. ')}
        </span>
      </button>
    </Peek>
  );
}
