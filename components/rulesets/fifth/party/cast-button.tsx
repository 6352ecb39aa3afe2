'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Checkbox } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { useSend, useTable } from '@/lib/client/use-table';
import { heroActor, type Actor } from '@/lib/engine/actors';
import { whoIsHere, type Hero } from '@/lib/engine/state/party';
import { needsTarget } from '@/lib/rulesets/fifth/combat/plan';
import { spellsOf } from '@/lib/rulesets/fifth/spells/casting';
import type { SpellRule } from '@/lib/rulesets/fifth/spells/spell-rule';
import { SpellPicker } from '../spell-picker';
import { DcField, TotalField, VariantFields } from '../tracker/aim-fields';
import { opensWithTotal, spellEntry, usualOptions, wayOf, type Options } from '../tracker/entries';
import { Figures } from '../tracker/figures';
import { variantsOf } from '../tracker/variants';

interface CastFormProps {
  actor: Actor;
  rule: SpellRule;
  onClose: () => void;
}

function CastForm({ actor, rule, onClose }: CastFormProps): ReactElement {
  const send = useSend();
  const heroes = whoIsHere(useTable().state.party);
  const entry = spellEntry(rule);
  const [options, setOptions] = useState<Options>(usualOptions(actor, entry));
  const [targetIds, setTargetIds] = useState<string[]>([]);
  const [total, setTotal] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const set = (changes: Options): void => setOptions({ ...options, ...changes });
  const way = wayOf(actor, entry, options);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const command = { ...options, targetIds, ...(total && { total: Number(total) }) };
    const result = await send({ type: 'rules', command }, { quiet: true });
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-3">
      <p className="flex items-baseline gap-2.5">
        <b>{rule.name}</b> <Figures way={way} />
      </p>
      {way.moves.some(needsTarget) && (
        <fieldset aria-label="On whom" className="grid grid-cols-2">
          {heroes.map(({ id, name }, place) => (
            <Checkbox
              key={id}
              autoFocus={place === 0}
              checked={targetIds.includes(id)}
              onChange={({ target }) =>
                setTargetIds([
                  ...targetIds.filter((other) => other !== id),
                  ...(target.checked ? [id] : []),
                ])
              }
            >
              {name}
            </Checkbox>
          ))}
        </fieldset>
      )}
      <VariantFields lists={variantsOf(actor, entry, options)} options={options} set={set} />
      <DcField actor={actor} rule={rule} options={options} set={set} />
      {opensWithTotal(way) && <TotalField way={way} total={total} onType={setTotal} />}
      {problem?.includes('Act anyway') && (
        <Checkbox
          checked={options.overrule ?? false}
          onChange={({ target }) => set({ overrule: target.checked })}
        >
          Act anyway
        </Checkbox>
      )}
      <SubmitRow problem={problem}>Cast</SubmitRow>
    </form>
  );
}

/** Casting on the party, between fights. What lasts rounds is counted from the next one's start. */
export function CastButton({ hero }: { hero: Hero }): ReactElement {
  const actor = heroActor(useTable(), hero);
  const [rule, setRule] = useState<SpellRule | 'choosing'>();
  const close = (): void => setRule(undefined);
  return (
    <>
      <Button onClick={() => setRule('choosing')}>Cast</Button>
      {rule && (
        <Dialog title={`${hero.name} casts`} onClose={close}>
          {rule === 'choosing' ? (
            <SpellPicker autoFocus own={spellsOf(actor)} onPick={setRule} />
          ) : (
            <CastForm actor={actor} rule={rule} onClose={close} />
          )}
        </Dialog>
      )}
    </>
  );
}
