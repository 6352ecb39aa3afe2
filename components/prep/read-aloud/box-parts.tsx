'use client';

import { CornerDownRight } from 'lucide-react';
import { Switch } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useAnyRecord } from '@/lib/client/prep';
import type { Box } from '@/lib/prep/markdown';
import { CheckCue } from '../checks/check-cue';
import { useSessionInView } from '../page/page-context';
import { Passage } from '../page/prose';

export const BOX_NUMBER =
  'bg-amber/12 text-amber grid h-5 min-w-5 shrink-0 place-content-center rounded-full px-1 text-xs font-semibold tabular-nums';

export const CUE_ROW = 'mt-1.5 flex items-start gap-2 pl-[3px] text-sm leading-6';

export function CueArrow(): ReactElement {
  return (
    <CornerDownRight aria-label="Cue" role="img" size={14} className="text-faint mt-1 shrink-0" />
  );
}

interface LayerSwitchProps {
  condition: string;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}

export function LayerSwitch({ condition, isOn, onSwitch }: LayerSwitchProps): ReactElement {
  return (
    <label className="text-soft flex min-h-6 w-fit min-w-0 cursor-pointer items-center gap-2 font-sans text-[13px] font-medium wrap-anywhere">
      <Switch.Root
        checked={isOn}
        onCheckedChange={onSwitch}
        className="border-faint aria-checked:border-amber aria-checked:bg-amber h-4 w-7 shrink-0 rounded-full border px-0.5 print:hidden"
      >
        <Switch.Thumb className="bg-faint data-[state=checked]:bg-on-amber block size-2.5 rounded-full transition-transform data-[state=checked]:translate-x-3" />
      </Switch.Root>
      {condition || 'Layer'}
    </label>
  );
}

/** The check that a cue calls for, ready to roll. */
export function CuedCheck({ id }: { id: string }): ReactNode {
  const { checks } = usePanels();
  const check = useAnyRecord(id);
  const sessionId = useSessionInView()?.id;
  if (check === undefined) return null;
  if (check?.kind === 'check') return <CheckCue check={check} sessionId={sessionId} />;
  if (check?.kind === 'rules' && checks) {
    return <checks.Cue record={check} sessionId={sessionId} isNamed />;
  }
  return <span className="text-soft italic">Its {checks?.noun ?? 'check'} has been deleted.</span>;
}

export function Asides({ asides }: Pick<Box, 'asides'>): ReactElement[] {
  return asides.map(({ title, lines }, index) => (
    <div key={index} data-own-look className="text-soft mt-1.5 pl-[25px] text-sm">
      <Passage markdown={[title, ...lines].join('\n')} />
    </div>
  ));
}
