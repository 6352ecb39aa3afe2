'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { ActorPanelProps } from '@/components/rulesets/tracker-panels';
import type { Aim } from '@/components/table/aim';
import { Button, IconButton } from '@/components/ui/button';
import { Checkbox, Select } from '@/components/ui/field';
import { Kbd } from '@/components/ui/kbd';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { signed } from '@/lib/dice';
import type { Attack } from '@/lib/rulesets/whitebox/attack';
import { isAlive, mostHurtFirst, numbersOf } from '@/lib/rulesets/whitebox/combat/fighters';
import { acWords } from '@/lib/rulesets/whitebox/creature-figures';
import { TAG_TEXTS } from '@/lib/rulesets/whitebox/gear/tags';
import { wantOfShot } from '@/lib/rulesets/whitebox/gear/weapons';
import { aimAt, type AttackOptions } from './aiming';
import { defencesOf } from './specials';

/** In the order that `v` steps through them. */
const MODIFIERS = [0, 1, 2, 3, 4, -1, -2, -3, -4];

function modifierOf({ command }: Aim): number {
  const options: AttackOptions = command;
  return options.modifier ?? 0;
}

function withModifier(aim: Aim, modifier: number): Aim {
  return { ...aim, command: { ...aim.command, modifier } };
}

function withNextModifier(aim: Aim): Aim {
  return withModifier(aim, MODIFIERS[MODIFIERS.indexOf(modifierOf(aim)) + 1] ?? 0);
}

function Cues({ tags }: Pick<Attack, 'tags'>): ReactElement {
  return (
    <ul aria-label="Cues" className="text-soft grid gap-0.5 text-[13px] leading-snug empty:hidden">
      {tags
        .filter((tag) => Object.hasOwn(TAG_TEXTS, tag))
        .map((tag, place) => (
          <li key={place}>
            <b className="text-ink">{tag}</b> {TAG_TEXTS[tag]}
          </li>
        ))}
    </ul>
  );
}

/** The foot of the card while it waits for the GM's word. */
function AimOptions(props: ActorPanelProps & { aim: Aim; attack: Attack }): ReactElement {
  const { actor, attack, aim, targets, hands, onAim, onFire } = props;
  const [target] = mostHurtFirst(targets.filter(isAlive));
  const bonus = numbersOf(actor).bonus + modifierOf(aim);
  const { heroRolls, foeRolls } = useCampaign().settings;
  const appRolls = (actor.hero ? heroRolls : foeRolls) === 'app';

  const foot = useRef<HTMLDivElement>(null);
  useEffect(() => void foot.current?.scrollIntoView({ block: 'nearest' }), []);

  const toggleRealDice = (): void => hands.adjust((now) => ({ ...now, realDice: !now.realDice }));
  useHotkeys({ y: appRolls ? toggleRealDice : undefined, v: () => hands.adjust(withNextModifier) });

  return (
    <div ref={foot} className="mt-2 grid scroll-mb-5 gap-1.5 border-t pt-2">
      {target ? (
        <p className="wrap-anywhere tabular-nums">
          On <b>{target.name}</b>, AC {acWords(target.ac)}: needs <b>{target.ac - bonus}</b>
          <span className="text-faint block text-[13px]">Or click another, or a mob’s name.</span>
        </p>
      ) : (
        <p>Choose a target.</p>
      )}
      {target &&
        defencesOf(target).map((defence, place) => (
          <p key={place} className="text-red text-[13px] leading-snug wrap-anywhere">
            {defence}
          </p>
        ))}
      <Cues tags={attack.tags} />
      <div className="text-soft flex flex-wrap items-center gap-x-2.5 gap-y-1 text-[13px]">
        <Button tone="go" hotkey="Enter" disabled={!target} onClick={onFire}>
          Attack
        </Button>
        <span className="flex items-center gap-1">
          <Select
            aria-label="Modifier to hit"
            className="w-auto! py-0.5!"
            value={modifierOf(aim)}
            onChange={({ target: field }) => {
              const modifier = Number(field.value);
              hands.adjust((now) => withModifier(now, modifier));
              field.blur();
            }}
          >
            {MODIFIERS.toSorted((a, b) => b - a).map((modifier) => (
              <option key={modifier} value={modifier}>
                {signed(modifier)}
              </option>
            ))}
          </Select>
          <Kbd>v</Kbd>
        </span>
        {appRolls && (
          <Checkbox checked={aim.realDice} onChange={toggleRealDice}>
            Real dice <Kbd>y</Kbd>
          </Checkbox>
        )}
        <IconButton icon={X} label="Cancel (Esc)" className="ml-auto" onClick={() => onAim(null)} />
      </div>
    </div>
  );
}

const NUMBER_KEYS = 9;

export function AttackCard(
  props: ActorPanelProps & { attack: Attack; place: number },
): ReactElement {
  const { actor, attack, place, isUp, aim, onAim } = props;
  const { name, count, damage, tags, onHit } = attack;
  const table = useTable();
  const isAimed = aim?.action === place;
  const want = actor.hero && wantOfShot(table, actor.hero, name);
  const notes = [tags.join(', '), onHit && `On a hit: ${onHit}`].filter(Boolean);

  return (
    <div
      role="group"
      aria-label={name}
      className={clsx('card py-2!', isAimed ? 'border-amber' : 'hover:border-faint')}
    >
      <button
        type="button"
        aria-pressed={isAimed}
        onClick={(event) => {
          onAim(isAimed ? null : aimAt(table, actor, place));
          // Enter should now let fly, and not press this again.
          event.currentTarget.blur();
        }}
        className="block w-full text-left"
      >
        <span className="flex items-baseline gap-2.5">
          {isUp && place < NUMBER_KEYS && <Kbd>{place + 1}</Kbd>}
          <b className="min-w-0 wrap-anywhere">
            {name}
            {count > 1 && ` × ${count}`}
          </b>
          <span className="text-soft ml-auto shrink-0 tabular-nums">
            {[signed(numbersOf(actor).bonus), damage].filter(Boolean).join(' · ')}
          </span>
        </span>
        <span className="text-soft mt-0.5 block text-[13px] wrap-anywhere empty:hidden">
          {notes.join(' · ')}
        </span>
        {want && <span className="text-red block text-[13px]">{want}</span>}
      </button>
      {isAimed && <AimOptions {...props} aim={aim} />}
    </div>
  );
}
