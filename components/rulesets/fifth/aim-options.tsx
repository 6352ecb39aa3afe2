'use client';

import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { ActorPanelProps } from '@/components/rulesets/tracker-panels';
import type { Aim } from '@/components/table/aim';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Checkbox, Select } from '@/components/ui/field';
import { Kbd } from '@/components/ui/kbd';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { capitalised, whoOf } from '@/lib/engine/words';
import { proposeEdge } from '@/lib/rulesets/fifth/combat/edge';
import type { Edge } from '@/lib/rulesets/fifth/commands';
import { whyCannotAct } from '@/lib/rulesets/fifth/conditions';
import type { Action } from '@/lib/rulesets/fifth/creature';
import type { ActOptions } from './aiming';

const EDGE_TONES = { advantage: 'green', normal: 'plain', disadvantage: 'red' } as const;
const NEXT_EDGE: Record<Edge, Edge> = {
  normal: 'advantage',
  advantage: 'disadvantage',
  disadvantage: 'normal',
};

type AimOptionsProps = Omit<ActorPanelProps, 'isUp'> & { aim: Aim; action: Action };

/** The foot of an action's card while it waits for a target. */
export function AimOptions({
  actor,
  action,
  aim,
  targets,
  onAim,
  onFire,
}: AimOptionsProps): ReactElement {
  const options: ActOptions = aim.command;
  const set = (changes: ActOptions): void => onAim({ ...aim, command: { ...options, ...changes } });
  const [target] = targets;
  const proposed = target && proposeEdge(actor, target, action.range);
  const edge = options.edge ?? proposed?.edge ?? 'normal';
  const reasons = options.edge ? ['your call'] : (proposed?.reasons ?? []);
  const hindrance = whyCannotAct(actor);

  const foot = useRef<HTMLDivElement>(null);
  useEffect(() => void foot.current?.scrollIntoView({ block: 'nearest' }), []);

  const cycleEdge = (): void => set({ edge: NEXT_EDGE[edge] });
  const toggleRealDice = (): void => onAim({ ...aim, realDice: !aim.realDice });
  useHotkeys({ v: aim.isArea ? undefined : cycleEdge, y: toggleRealDice });

  return (
    <div ref={foot} className="scroll-mb-5 mt-2.5 grid gap-2 border-t pt-2.5">
      <p>
        {aim.isArea ? 'Pick everyone it catches.' : 'Choose a target.'} <b>{whoOf(targets)}</b>{' '}
        {!aim.isArea && reasons.length > 0 && (
          <Chip tone={EDGE_TONES[edge]} className="whitespace-normal!">
            {capitalised([edge, ...reasons].join(', '))}
          </Chip>
        )}
      </p>
      {action.choices && (
        <Select
          aria-label="Damage"
          value={options.choice ?? ''}
          onChange={({ target: { value } }) => set({ choice: value ? Number(value) : undefined })}
        >
          <option value="">The usual damage</option>
          {action.choices.map(({ label }, index) => (
            <option key={label} value={index}>
              {capitalised(label)}
            </option>
          ))}
        </Select>
      )}
      <div className="text-soft flex flex-wrap gap-x-4 text-[13px]">
        <Checkbox checked={aim.realDice} onChange={toggleRealDice}>
          Real dice <Kbd>y</Kbd>
        </Checkbox>
        <Checkbox
          checked={options.magical ?? action.magical ?? false}
          onChange={(event) => set({ magical: event.target.checked })}
        >
          Magical
        </Checkbox>
        {hindrance && (
          <Checkbox
            checked={options.overrule ?? false}
            onChange={(event) => set({ overrule: event.target.checked })}
          >
            Act anyway
          </Checkbox>
        )}
      </div>
      <div className="flex flex-wrap gap-2">
        <Button tone="go" hotkey="Enter" disabled={!target} onClick={onFire}>
          {aim.isArea ? 'Use' : 'Attack'}
        </Button>
        {!aim.isArea && (
          <Button hotkey="v" onClick={cycleEdge} title="Normal, advantage or disadvantage">
            {capitalised(edge)}
          </Button>
        )}
        <IconButton icon={X} label="Cancel (Esc)" className="ml-auto" onClick={() => onAim(null)} />
      </div>
    </div>
  );
}
