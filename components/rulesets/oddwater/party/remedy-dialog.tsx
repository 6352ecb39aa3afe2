'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { order, useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { promptFocus } from '@/components/table/prompt-focus';
import { Dialog } from '@/components/ui/dialog';
import { Field, Select } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { notify } from '@/lib/client/notices';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { heroActor } from '@/lib/engine/actors';
import { plainText, type GameEvent } from '@/lib/engine/events';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet, resourceOf } from '@/lib/rulesets/oddwater/actor-state';
import { whyUnaffordable, type Move } from '@/lib/rulesets/oddwater/combat/moves';
import { stockOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { actionInWords } from './action-words';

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
  hero: Hero;
  remedies: Move[];
  onClose(): void;
}

export function RemedyDialog({ hero, remedies, onClose }: RemedyDialogProps): ReactElement {
  const table = useTable();
  const house = useHouse();
  const { queue } = useCampaign();
  const actor = heroActor(table, hero);
  const living = table.state.party.heroes.filter(({ fallen }) => !fallen);
  const [key, setKey] = useState(
    () => (remedies.find((each) => !whyUnaffordable(actor, each)) ?? remedies[0])?.key,
  );
  const [targetId, setTargetId] = useState(
    () => living.toSorted((a, b) => hpMissing(b) - hpMissing(a))[0]?.id ?? hero.id,
  );
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const move = remedies.find((each) => each.key === key);
  const needsTarget = move?.action.targets === 'ally';

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!move || isSending) return;
    setSending(true);
    const targetIds = needsTarget ? [targetId] : [];
    const act = order({ type: 'act', actorId: hero.id, move: move.key, targetIds });
    const result = await queue.send(act, { quiet: true });
    if (!result.ok) {
      setSending(false);
      return setRefusal(result.reason);
    }
    onClose();
    const { commandId, events } = result.entry;
    const waiting = queue.copy.get()?.table.state.now.prompts ?? [];
    const roll = waiting.find(({ id }) => id.startsWith(commandId));
    if (roll) return promptFocus.set(roll.id);
    notify(
      events
        .filter(({ quiet }) => !quiet)
        .map(withWorking)
        .join(' '),
      'done',
    );
  }

  return (
    <Dialog title={`${hero.name} uses a remedy`} onClose={onClose}>
      <form onSubmit={submit} onChange={() => setRefusal(null)} className="grid grid-cols-1 gap-3">
        <fieldset className="grid min-w-0 gap-1">
          <legend className="label mb-1">What</legend>
          {remedies.map((each) => (
            <label
              key={each.key}
              className="has-checked:border-amber flex items-center gap-2.5 rounded-lg border px-2.5 py-1.5"
            >
              <input
                type="radio"
                name="remedy"
                autoFocus={each.key === key}
                checked={each.key === key}
                onChange={() => setKey(each.key)}
                className="accent-amber size-4 shrink-0"
              />
              <span className="wrap-anywhere">
                <b>{each.action.name}</b>{' '}
                {each.supply && <span className="text-soft">×{stockOf(table, each.supply)}</span>}
                <span className="text-soft block text-xs">
                  {actionInWords(each.action, house, readSheet(hero.sheet))}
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
        <div className="[&>div]:mt-1">
          <SubmitRow
            problem={refusal ?? (move && !isSending ? whyUnaffordable(actor, move) : null)}
          >
            Use it
          </SubmitRow>
        </div>
      </form>
    </Dialog>
  );
}
