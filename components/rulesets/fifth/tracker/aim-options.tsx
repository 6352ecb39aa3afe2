'use client';

import { X } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Hands } from '@/components/rulesets/tracker-panels';
import type { Aim } from '@/components/table/aim';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Checkbox } from '@/components/ui/field';
import { Kbd } from '@/components/ui/kbd';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import type { Actor } from '@/lib/engine/actors';
import { capitalised, whoOf } from '@/lib/engine/words';
import { proposeEdge } from '@/lib/rulesets/fifth/combat/edge';
import { isRollable, whyCannotPay } from '@/lib/rulesets/fifth/combat/plan';
import type { Way } from '@/lib/rulesets/fifth/combat/ways';
import type { Edge } from '@/lib/rulesets/fifth/commands';
import { whyCannotAct } from '@/lib/rulesets/fifth/conditions';
import { concentrationOf } from '@/lib/rulesets/fifth/effects/borne';
import { whatIsLeft } from '@/lib/rulesets/fifth/spells/describe-spell';
import { DcField, SpreadFields, TotalField, VariantFields } from './aim-fields';
import { OwnReminders, TargetReminders } from './aim-reminders';
import { CreatureField } from './creature-field';
import { opensWithTotal, type Entry, type Options } from './entries';
import { placeAmong, variantsOf } from './variants';

const EDGE_TONES = { advantage: 'green', normal: 'plain', disadvantage: 'red' } as const;
const NEXT_EDGE: Record<Edge, Edge> = {
  normal: 'advantage',
  advantage: 'disadvantage',
  disadvantage: 'normal',
};

interface AimOptionsProps {
  actor: Actor;
  entry: Entry;
  way: Way;
  aim: Aim;
  targets: Actor[];
  hands: Hands;
}

function Warnings({
  actor,
  entry,
  way,
  aim,
}: Omit<AimOptionsProps, 'hands' | 'targets'>): ReactElement {
  const { again }: Options = aim.command;
  const held =
    entry.kind === 'spell' && entry.rule.concentration && !again && concentrationOf(actor);
  const lack = whyCannotPay(actor, way.costs);
  return (
    <p className="text-red text-[13px] empty:hidden">
      {lack && `${actor.name} ${lack}. `}
      {held && `It ends their concentration${held.note && ` on ${held.note}`}.`}
    </p>
  );
}

function promptFor({ isOnSelf, isArea }: Aim, { moves }: Way, entry: Entry): string {
  if (isOnSelf && entry.kind === 'spell') return '';
  if (isOnSelf)
    return moves.some(isRollable) ? '' : 'It is marked as used. The rest is yours to apply.';
  if (isArea) return 'Pick everyone it catches.';
  return moves.length > 1 ? 'Choose a target, or several with x.' : 'Choose a target.';
}

/** The foot of an action's card while it waits for a target. */
export function AimOptions(props: AimOptionsProps): ReactElement {
  const { actor, entry, way, aim, targets, hands } = props;
  const options: Options = aim.command;
  const change = (changes: (now: Options) => Options): void =>
    hands.adjust((now) => ({ ...now, command: { ...now.command, ...changes(now.command) } }));
  const set = (changes: Options): void => change(() => changes);

  const [move] = way.moves;
  const [target] = targets;
  const isAttack = move?.toHit !== undefined;
  const proposed = target && proposeEdge(actor, target, move?.range);
  const edge = options.edge ?? proposed?.edge ?? 'normal';
  const reasons = options.edge ? ['your call'] : (proposed?.reasons ?? []);
  const isHindered = (whyCannotAct(actor) ?? whyCannotPay(actor, way.costs)) !== null;
  const lists = variantsOf(actor, entry, options);
  const rule = entry.kind === 'spell' ? entry.rule : undefined;
  const leftToGm = rule && whatIsLeft(rule);

  const foot = useRef<HTMLDivElement>(null);
  useEffect(() => void foot.current?.scrollIntoView({ block: 'nearest' }), []);

  const cycleEdge = (): void => change((now) => ({ edge: NEXT_EDGE[now.edge ?? edge] }));
  const cycleVariant = (): void => {
    const all = lists[0]?.all ?? [];
    change((now) => all[(placeAmong(all, now) + 1) % all.length]?.options ?? {});
  };
  const toggleRealDice = (): void =>
    hands.adjust((now) => {
      const takesTotal = opensWithTotal(way) && (actor.hero || !now.realDice);
      return { ...now, realDice: !now.realDice, total: takesTotal ? (now.total ?? '') : undefined };
    });
  const toggleOverrule = (): void => change((now) => ({ overrule: !now.overrule }));
  const choose = (creature: Options['creature']): void => {
    set({ creature });
    // The keys that aim are silent while its field has the focus.
    if (creature && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  const mayBeEmpty = aim.sweeps === 'opponents' && rule?.concentration;
  const castOnNobody = (): void => {
    hands.adjust((now) => ({
      ...now,
      isOnSelf: true,
      command: { ...now.command, onNobody: true },
    }));
    hands.fire();
  };
  useHotkeys({
    z: mayBeEmpty ? castOnNobody : undefined,
    v: isAttack ? cycleEdge : undefined,
    u: cycleVariant,
    y: toggleRealDice,
    '!': isHindered ? toggleOverrule : undefined,
  });

  /** The page's keys are silent in a field, and these two must not be. */
  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLInputElement) || event.defaultPrevented) return;
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.target.blur();
    if (event.key === 'Enter') hands.fire();
  }

  return (
    <div
      ref={foot}
      onKeyDown={onKeyDown}
      className="mt-2.5 grid scroll-mb-5 grid-cols-1 gap-2 border-t pt-2.5"
    >
      <p className="empty:hidden">
        {promptFor(aim, way, entry)}
        {!aim.isOnSelf && <b> {whoOf(targets)} </b>}
        {isAttack && reasons.length > 0 && (
          <Chip tone={EDGE_TONES[edge]} className="mr-2 whitespace-normal!">
            {capitalised([edge, ...reasons].join(', '))}
          </Chip>
        )}
        {isAttack && <OwnReminders actor={actor} />}
      </p>
      <TargetReminders
        actor={actor}
        moves={aim.isOnSelf ? [] : way.moves}
        spell={rule}
        targets={targets}
      />
      {leftToGm && (
        <p className="text-soft text-[13px]">
          <span className="label mr-2">Yours</span>
          {leftToGm}
        </p>
      )}
      <Warnings {...props} />
      {(rule?.summons ?? rule?.transforms) && (
        <CreatureField isCounted={!rule?.transforms} onChoose={choose} />
      )}
      <VariantFields lists={lists} hotkey="u" options={options} set={set} />
      <SpreadFields way={way} targets={targets} options={options} set={set} />
      {rule && <DcField actor={actor} rule={rule} options={options} set={set} />}
      {aim.total !== undefined && (
        <TotalField
          way={way}
          total={aim.total}
          onType={(total) => hands.adjust((now) => ({ ...now, total }))}
        />
      )}
      <div className="text-soft flex flex-wrap gap-x-4 text-[13px]">
        <Checkbox checked={aim.realDice} onChange={toggleRealDice}>
          Real dice <Kbd>y</Kbd>
        </Checkbox>
        {!rule && move && isRollable(move) && (
          <Checkbox
            checked={options.magical ?? move.magical ?? false}
            onChange={(event) => set({ magical: event.target.checked })}
          >
            Magical
          </Checkbox>
        )}
        {isHindered && (
          <Checkbox checked={options.overrule ?? false} onChange={toggleOverrule}>
            Act anyway <Kbd>!</Kbd>
          </Checkbox>
        )}
      </div>
      <div className="flex flex-wrap gap-2">
        <Button
          tone="go"
          hotkey="Enter"
          disabled={!target && !aim.isOnSelf}
          onClick={() => hands.fire()}
        >
          {rule ? 'Cast' : isAttack ? 'Attack' : 'Use'}
        </Button>
        {isAttack && (
          <Button hotkey="v" onClick={cycleEdge} title="Normal, advantage or disadvantage">
            {capitalised(edge)}
          </Button>
        )}
        {aim.isArea && (
          <Button
            hotkey="X"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => hands.pickSide()}
          >
            {aim.sweeps === 'allies' ? 'Every ally' : 'Every opponent'}
          </Button>
        )}
        {mayBeEmpty && (
          <Button hotkey="z" title="Cast it on empty ground" onClick={castOnNobody}>
            Nobody
          </Button>
        )}
        <IconButton
          icon={X}
          label="Cancel (Esc)"
          className="ml-auto"
          onClick={() => hands.aim(null)}
        />
      </div>
    </div>
  );
}
