'use client';

import { Monitor, MonitorCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useScreen } from '@/lib/client/use-screen';
import { ledgerIdOf } from '@/lib/rulesets/oddwater/expedition/run';
import { ActButton } from './act-button';
import type { Line } from './use-line';

/** Puts an interaction's text on the players' screen, and takes it off again. */
export function ShowTextButton({ line }: { line: Line }): ReactElement | null {
  const {
    view,
    showing: { subject },
    act,
  } = useScreen();
  const { outlook, spot, interaction } = line;
  if (outlook?.here.id !== spot.location || interaction.text === '') return null;
  const pointId = ledgerIdOf(outlook.run, spot);
  const isShown =
    view.scene.kind === 'journey' && subject.kind === 'journey' && subject.pointId === pointId;
  return (
    <ActButton
      tone="show"
      icon={isShown ? MonitorCheck : Monitor}
      aria-pressed={isShown}
      title={
        isShown
          ? 'Players see this text. Press to take it off'
          : 'Show players this text, and nothing else of it'
      }
      act={() =>
        act({ type: 'show', subject: { kind: 'journey', pointId: isShown ? undefined : pointId } })
      }
      className="aria-pressed:bg-teal/12 aria-pressed:border-teal border-transparent px-2!"
    >
      Show
    </ActButton>
  );
}
