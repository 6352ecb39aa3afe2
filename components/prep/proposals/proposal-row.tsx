'use client';

import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PrizeText } from '@/components/ledger/prize-text';
import { Button, IconButton } from '@/components/ui/button';
import { capitalised } from '@/lib/engine/words';
import type { Proposal } from '@/lib/prep/adventure/proposals';
import type { ReadFight } from '@/lib/prep/adventure/read-fight';
import { foesText } from '@/lib/prep/adventure/roster-of-foes';
import type { Check } from '@/lib/prep/records/check';
import { gainsOf, passiveWords, rollName, stakesOf, stepsOf } from '../checks/check-words';
import { KINDS } from './kinds';

function checkText(check: Check): string {
  const rolls = stepsOf(check).map((step) => `${rollName(check, step)}. ${stakesOf(check, step)}`);
  const passive = check.passive !== null && `Passive ${passiveWords(check)}.`;
  const success = check.success && `On a success: ${gainsOf(check)}.`;
  return [passive, ...rolls, check.ends && `Ends: ${check.ends}.`, success]
    .filter(Boolean)
    .join(' ');
}

function FightText({ foes, waves, others }: ReadFight): ReactElement {
  return (
    <>
      {foesText(foes)}
      {waves.map((wave, index) => (
        <p key={index}>
          {wave.round ? `Round ${wave.round}` : 'Later'}: {foesText(wave.foes)}
        </p>
      ))}
      {others.length > 0 && (
        <p className="text-amber">Also mentions, and leaves out: {others.join(', ')}</p>
      )}
    </>
  );
}

function whatItMakes(proposal: Proposal): ReactNode {
  switch (proposal.kind) {
    case 'scene':
      return [proposal.name, proposal.note].filter(Boolean).join(' · ');
    case 'readAloud':
      return <span className="line-clamp-2 italic">{proposal.from}</span>;
    case 'fight':
      return <FightText {...proposal} />;
    case 'check':
      return checkText({ ...proposal.check, id: '' });
    case 'reward':
      return (
        <>
          {proposal.name}: <PrizeText prize={proposal.prize} />
        </>
      );
  }
}

function showSource({ span }: Proposal): void {
  const block = document.querySelector(`[data-start="${span.start}"]`);
  block?.scrollIntoView({ block: 'center' });
  block?.animate({ backgroundColor: ['rgb(230 170 60 / 0.3)', 'transparent'] }, 2000);
}

interface ProposalRowProps {
  proposal: Proposal;
  onAccept(): void;
  onDismiss(): void;
}

export function ProposalRow({ proposal, onAccept, onDismiss }: ProposalRowProps): ReactElement {
  const { kind, name, from } = proposal;
  const { noun, icon: Icon } = KINDS[kind];
  return (
    <li className="flex items-start gap-3 py-1.5">
      <span className="text-soft flex w-[5.75rem] shrink-0 items-center gap-1.5 pt-1 text-xs leading-5">
        <Icon aria-hidden size={13} /> {capitalised(noun)}
      </span>
      <div className="min-w-0 grow pt-1 wrap-anywhere">
        <div>{whatItMakes(proposal)}</div>
        {kind !== 'scene' && kind !== 'readAloud' && (
          <button
            type="button"
            title="Show it in the text"
            onClick={() => showSource(proposal)}
            className="text-soft hover:text-ink block max-w-full py-1 text-left text-xs leading-4"
          >
            From “{from}”
          </button>
        )}
      </div>
      <div className="flex shrink-0 gap-1">
        <Button aria-label={`Accept the ${noun}: ${name}`} onClick={onAccept}>
          Accept
        </Button>
        <IconButton icon={X} label={`Dismiss the ${noun}: ${name}`} onClick={onDismiss} />
      </div>
    </li>
  );
}
