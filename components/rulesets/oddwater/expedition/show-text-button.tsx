'use client';

import { Monitor, MonitorCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useScreen } from '@/lib/client/use-screen';
import { ledgerIdOf } from '@/lib/rulesets/oddwater/expedition/run';
import { ActButton } from './act-button';
import type { Line } from './use-line';

interface ShowButtonProps {
  pointId: string;
  /** What a press would show. */
  title: string;
  children: string;
}

/** Puts one thing here on the players' screen, and takes it off again. */
export function ShowButton({ pointId, title, children }: ShowButtonProps): ReactElement {
  const {
    view,
    showing: { subject },
    act,
  } = useScreen();
  const isShown =
    view.scene.kind === 'journey' && subject.kind === 'journey' && subject.pointId === pointId;
  return (
    <ActButton
      tone="show"
      icon={isShown ? MonitorCheck : Monitor}
      aria-pressed={isShown}
      title={isShown ? 'Players see this. Press to take it off' : title}
      act={() =>
        act({ type: 'show', subject: { kind: 'journey', pointId: isShown ? undefined : pointId } })
      }
      className="aria-pressed:bg-teal/12 aria-pressed:border-teal border-transparent px-2!"
    >
      {children}
    </ActButton>
  );
}

export function ShowTextButton({ line }: { line: Line }): ReactElement | null {
  const { outlook, spot, interaction } = line;
  if (outlook?.here.id !== spot.location || interaction.text === '') return null;
  return (
    <ShowButton
      pointId={ledgerIdOf(outlook.run, spot)}
      title="Show players this text, and nothing else of it"
    >
      Show
    </ShowButton>
  );
}
