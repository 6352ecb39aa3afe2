'use client';

import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { ActorPanelProps } from '@/components/rulesets/tracker-panels';
import type { Aim } from '@/components/table/aim';
import { Button, IconButton } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { Kbd } from '@/components/ui/kbd';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { withBonus } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import { listOf } from '@/lib/engine/words';
import { isHostile } from '@/lib/rulesets/oddwater/action';
import { defencesOf } from '@/lib/rulesets/oddwater/actor-state';
import { armourOf } from '@/lib/rulesets/oddwater/combat/armour';
import { attackBonus } from '@/lib/rulesets/oddwater/combat/attack';
import { whyTurnIsLost } from '@/lib/rulesets/oddwater/combat/bearing';
import { whyOutOfIt, whyUnaffordable, type Move } from '@/lib/rulesets/oddwater/combat/moves';
import { PHYSICAL } from '@/lib/rulesets/oddwater/elements';
import type { House } from '@/lib/rulesets/oddwater/house';
import type { ActOptions } from './aiming';
import { defencesAgainst, describeDefences } from './move-words';

type AimOptionsProps = Omit<ActorPanelProps, 'isUp'> & { aim: Aim; move: Move; house: House };

/** What the roll must reach, and what will meet the damage. */
function Prospect(props: { actor: Actor; target: Actor; move: Move; house: House }): ReactElement {
  const { actor, target, move, house } = props;
  const table = useTable();
  const roll = move.toHit === null ? null : attackBonus(house, move.toHit, actor, target);
  const terms = roll?.terms ? ` (${roll.terms})` : '';
  const { element, kind, effect, status } = move.action;
  const isPhysical = kind === 'weapon' && effect === 'damage';
  const threats = [element, isPhysical && PHYSICAL, status?.name];
  const sentences = [
    roll && `${withBonus('d20', roll.bonus)}${terms} vs ${armourOf(table, target).working}.`,
    ...describeDefences(defencesAgainst(defencesOf(target), threats)),
  ];
  return (
    <p className="text-soft text-[13px] tabular-nums empty:hidden">
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
}

/** The foot of a move's card while it waits for the GM's word. */
export function AimOptions(props: AimOptionsProps): ReactElement {
  const { actor, move, house, aim, onAim, onFire } = props;
  const targets = aim.isOnSelf ? [actor] : props.targets;
  const [target] = targets;
  const options: ActOptions = aim.command;
  const isHeld = whyTurnIsLost(actor) !== null;
  const table = useTable();
  const [pastHelp] = targets.flatMap((each) => whyOutOfIt(table, each) ?? []);
  const canAct =
    target && !pastHelp && !whyUnaffordable(actor, move) && (!isHeld || options.overrule);

  const { heroRolls, foeRolls } = useCampaign().settings;
  const appRolls = (actor.hero ? heroRolls : foeRolls) === 'app';
  const strays = targets.filter(({ id }) => aim.suitedIds?.includes(id) === false);

  const foot = useRef<HTMLDivElement>(null);
  useEffect(() => void foot.current?.scrollIntoView({ block: 'nearest' }), []);

  const toggleRealDice = (): void => onAim({ ...aim, realDice: !aim.realDice });
  const toggleOverrule = (): void =>
    onAim({ ...aim, command: { ...options, overrule: !options.overrule } });
  useHotkeys({ y: appRolls ? toggleRealDice : undefined, v: isHeld ? toggleOverrule : undefined });

  return (
    <div ref={foot} className="mt-2 grid scroll-mb-5 gap-1.5 border-t pt-2">
      <p className="wrap-anywhere">
        {target ? 'On ' : 'Choose a target.'}
        <b>{listOf(targets.map(({ name }) => name))}</b>
        {target && !aim.isOnSelf && (
          <span className="text-faint text-[13px]">
            {aim.isArea ? ' · click a row to add or spare it' : ' · or click another'}
          </span>
        )}
      </p>
      {pastHelp && <p className="text-red text-[13px]">{pastHelp}</p>}
      {!pastHelp && strays.length > 0 && (
        <p className="text-red text-[13px]">
          It is not meant for {listOf(strays.map(({ name }) => name))}. Go on only if you mean it.
        </p>
      )}
      {target && !aim.isArea && isHostile(move.action) && (
        <Prospect actor={actor} target={target} move={move} house={house} />
      )}
      <div className="text-soft flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
        <Button tone="go" hotkey="Enter" disabled={!canAct} onClick={onFire}>
          {move.toHit === null ? 'Use' : 'Attack'}
        </Button>
        {appRolls && (
          <Checkbox checked={aim.realDice} onChange={toggleRealDice}>
            Real dice <Kbd>y</Kbd>
          </Checkbox>
        )}
        <IconButton icon={X} label="Cancel (Esc)" className="ml-auto" onClick={() => onAim(null)} />
      </div>
      {isHeld && (
        <Checkbox checked={options.overrule ?? false} onChange={toggleOverrule}>
          Act anyway <Kbd>v</Kbd>
        </Checkbox>
      )}
    </div>
  );
}
