'use client';

import { useRef, useState, type FormEvent, type KeyboardEvent, type ReactElement } from 'react';
import { order, useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { useTotalQuery } from '@/components/table/typed-total';
import { Dialog } from '@/components/ui/dialog';
import { Field, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { SubmitRow } from '@/components/ui/submit-row';
import { notify } from '@/lib/client/notices';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { hasDice } from '@/lib/dice';
import { heroActor } from '@/lib/engine/actors';
import { plainText, type GameEvent } from '@/lib/engine/events';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet, resourceOf } from '@/lib/rulesets/oddwater/actor-state';
import { notationOf, whyUnaffordable } from '@/lib/rulesets/oddwater/combat/moves';
import { stockOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { actionInWords } from './action-words';
import type { Remedy } from './remedies';

function hpMissing({ sheet, vitals }: Hero): number {
  return heroNumbers(readSheet(sheet)).maxHp - vitals.hp;
}

function howTheyAre(hero: Hero): string {
  const { hp, conditions } = hero.vitals;
  const { name, left, max } = resourceOf(hero);
  const health = `${hp} / ${hp + hpMissing(hero)} HP`;
  const ailments = conditions.map((condition) => condition.name);
  return [hero.name, health, `${left} / ${max} ${name}`, ...ailments].join(' · ');
}

function withWorking({ text, working = [] }: GameEvent): string {
  return `${[plainText(text), ...working].join(' · ')}.`;
}

interface RemedyDialogProps {
  /** Left out, the remedies are the whole Company's, and a supply is used by whoever it is for. */
  user?: Hero;
  remedies: Remedy[];
  onClose(): void;
}

export function RemedyDialog({ user, remedies, onClose }: RemedyDialogProps): ReactElement {
  const table = useTable();
  const house = useHouse();
  const { queue } = useCampaign();
  const queryTotal = useTotalQuery();
  const living = table.state.party.heroes.filter(
    ({ fallen, inReserve }) => !fallen && (user !== undefined || !inReserve),
  );
  const shortfallOf = ({ hero, move }: Remedy): string | null =>
    whyUnaffordable(heroActor(table, hero), move);
  const [chosenId, setChosenId] = useState(
    () => (remedies.find((each) => !shortfallOf(each)) ?? remedies[0])?.id,
  );
  const [targetId, setTargetId] = useState(
    () => living.toSorted((a, b) => hpMissing(b) - hpMissing(a))[0]?.id ?? '',
  );
  const [total, setTotal] = useState<number | null>(null);
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const chosen = remedies.find(({ id }) => id === chosenId);
  const needsTarget = chosen?.move.action.targets === 'ally';
  const isRolled = chosen && chosen.move.action.effect !== 'none' && hasDice(chosen.move.dice);
  const notation = isRolled ? notationOf(chosen.move) : null;

  const totalField = useRef<HTMLInputElement>(null);
  /** The roll is called out at once, while the keyboard is still on the list of remedies. */
  function leadDigitsToTotal({ key }: KeyboardEvent): void {
    if (/^\d$/.test(key)) totalField.current?.focus();
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!chosen || isSending) return;
    const typed = notation ? total : null;
    if (typed !== null && !(typed >= 0)) return setRefusal('Type the roll as a whole number.');
    const query = notation && typed !== null && queryTotal(notation, typed);
    if (query) return setRefusal(query);

    setSending(true);
    const { hero, move } = chosen;
    const act = order({
      type: 'act',
      actorId: !user && move.supply && needsTarget ? targetId : hero.id,
      move: move.key,
      targetIds: needsTarget ? [targetId] : [],
      rolled: typed ?? 'app',
    });
    const result = await queue.send(act, { quiet: true });
    if (!result.ok) {
      setSending(false);
      return setRefusal(result.reason);
    }
    onClose();
    const told = result.entry.events.filter(({ quiet }) => !quiet);
    notify(told.map(withWorking).join(' '), 'done');
  }

  return (
    <Dialog title={user ? `${user.name} uses a remedy` : 'Use a remedy'} onClose={onClose}>
      <form
        onSubmit={submit}
        onKeyDown={leadDigitsToTotal}
        onChange={() => setRefusal(null)}
        className="grid grid-cols-1 gap-3"
      >
        <fieldset className="grid min-w-0 gap-1">
          <legend className="label mb-1">What</legend>
          {remedies.map(({ id, hero, move }) => (
            <label
              key={id}
              className="has-checked:border-amber flex items-center gap-2.5 rounded-lg border px-2.5 py-1.5"
            >
              <input
                type="radio"
                name="remedy"
                autoFocus={id === chosenId}
                checked={id === chosenId}
                onChange={() => setChosenId(id)}
                className="accent-amber size-4 shrink-0"
              />
              <span className="wrap-anywhere">
                <b>{move.action.name}</b>{' '}
                <span className="text-soft">
                  {move.supply ? `×${stockOf(table, move.supply)}` : !user && `by ${hero.name}`}
                </span>
                <span className="text-soft block text-xs">
                  {actionInWords(move.action, house, readSheet(hero.sheet))}
                </span>
              </span>
            </label>
          ))}
        </fieldset>
        {needsTarget && (
          <Field label="On whom">
            <Select value={targetId} onChange={({ target }) => setTargetId(target.value)}>
              {living.map((each) => (
                <option key={each.id} value={each.id}>
                  {howTheyAre(each)}
                </option>
              ))}
            </Select>
          </Field>
        )}
        {notation && (
          <Field label={`The total of ${notation}`}>
            <NumberInput
              ref={totalField}
              placeholder="app rolls"
              value={total}
              onChange={setTotal}
              className="w-28"
            />
          </Field>
        )}
        <div className="[&>div]:mt-1">
          <SubmitRow problem={refusal ?? (chosen && !isSending ? shortfallOf(chosen) : null)}>
            Use it
          </SubmitRow>
        </div>
      </form>
    </Dialog>
  );
}
