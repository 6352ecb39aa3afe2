'use client';

import { useRouter } from 'next/navigation';
import {
  useId,
  useState,
  type ClipboardEvent,
  type FormEvent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { LazyPasteDialog } from '@/components/import/paste/use-paste-dialog';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Field, Input, Problem } from '@/components/ui/field';
import { mayBeStatBlock } from '@/lib/client/import/use-paste';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import { useSend, useTable } from '@/lib/client/use-table';
import { activeFight } from '@/lib/engine/state/table-state';
import { capitalised } from '@/lib/engine/words';
import { ArrivalFields, arrivalProblem, enteringBy, USUAL_ARRIVAL } from './arrival-fields';
import { CreatureChoices } from './creature-choices';
import { bandsText, readBands, readCreatureQuery, searchCreatures } from './creature-query';
import { Latecomers } from './latecomers';
import { useAcScale } from './use-ac-scale';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';

const MOST_MATCHES = 6;
const SKETCH_FIELDS = [
  ['hp', 'HP'],
  ['ac', 'AC'],
  ['xp', 'XP, if any'],
] as const;

interface AddCreaturesDialogProps {
  /** One to start from. */
  creatureId?: string;
  onClose: () => void;
}

export function AddCreaturesDialog({ creatureId, onClose }: AddCreaturesDialogProps): ReactElement {
  const { tracker, isRehearsal } = useCampaign();
  const router = useRouter();
  const send = useSend();
  const { whenSaved } = usePrepActions();
  const { words } = usePanels();
  const scale = useAcScale();
  const listId = useId();
  const fight = activeFight(useTable().state);
  const creatures = useCreatureList()?.creatures;
  const given = creatures?.find(({ id }) => id === creatureId);
  const [text, setText] = useState(given ? `1 ${given.name}` : '');
  // One of the campaign's own creatures may have the same name as another.
  const [chosen, setChosen] = useState(() =>
    given ? searchCreatures(creatures ?? [], given.name).indexOf(given) : 0,
  );
  const [sketch, setSketch] = useState({ hp: '', ac: '', xp: '' });
  const [arrival, setArrival] = useState(USUAL_ARRIVAL);
  const [problem, setProblem] = useState<string | null>(null);
  const [isSending, setIsSending] = useState(false);
  const [pasted, setPasted] = useState('');

  const { count, name } = readCreatureQuery(text);
  const matches = searchCreatures(creatures ?? [], name).slice(0, MOST_MATCHES);
  const match = matches[chosen];
  // A creature's own name may hold a comma or an "and", so a match for the whole comes first.
  const several = matches.length === 0 ? readBands(creatures ?? [], text) : [];
  const bands = match ? [{ creature: match, count }] : several;
  const canAdd = name !== '' && creatures !== undefined;
  const hasChoices = canAdd && several.length === 0;

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setChosen(Math.min(Math.max(chosen + step, 0), matches.length));
  }

  function catchStatBlock(event: ClipboardEvent): void {
    const clipped = event.clipboardData.getData('text/plain');
    if (isRehearsal || !mayBeStatBlock(clipped)) return;
    event.preventDefault();
    setPasted(clipped);
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const sketched =
      bands.length > 0 ? [] : SKETCH_FIELDS.map(([key, label]) => [label, sketch[key]] as const);
    const fault = numberProblem(sketched) ?? arrivalProblem(arrival);
    if (fault) return setProblem(fault);
    const [hp = 0, ac = 0, xp] = SKETCH_FIELDS.map(([key]) => typedNumber(sketch[key]) ?? 0);

    setIsSending(true);
    if (bands.some(({ creature }) => creature.own)) await whenSaved();
    const improvised = { name: capitalised(name), hp, ac: scale.convert(ac), xp };
    const comers =
      bands.length > 0
        ? bands.map((band) => ({ creature: band.creature.id, count: band.count }))
        : [{ creature: improvised, count }];
    for (const [at, comer] of comers.entries()) {
      const result = await send(
        { type: 'fight.add', ...comer, ...enteringBy(arrival) },
        { quiet: true },
      );
      if (result.ok) continue;
      setIsSending(false);
      // Those before it are in the fight, and must not be added again.
      if (at > 0) setText(bandsText(bands.slice(at)));
      return setProblem(result.reason);
    }
    onClose();
    router.push(tracker);
  }

  if (pasted) {
    return (
      <LazyPasteDialog
        joinsFight
        text={pasted}
        count={typeof count === 'number' ? count : 1}
        arrival={arrival}
        onAdded={() => router.push(tracker)}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={fight ? 'Add to the fight' : 'Set up a fight'} onClose={onClose}>
      <form onSubmit={submit} onPaste={catchStatBlock} className="grid grid-cols-1 gap-3">
        <Field
          label="Who, and how many"
          hint={!isRehearsal && !canAdd && 'Or paste a stat block, and it joins ready to roll.'}
        >
          <Input
            autoFocus
            role="combobox"
            aria-expanded={hasChoices}
            aria-controls={hasChoices ? listId : undefined}
            aria-activedescendant={hasChoices ? `${listId}-${chosen}` : undefined}
            placeholder={words.examples.foes}
            value={text}
            onFocus={({ target }) => given && target.setSelectionRange(0, 1)}
            onKeyDown={onKeyDown}
            onChange={(event) => {
              setText(event.target.value);
              setChosen(0);
            }}
          />
        </Field>
        {hasChoices && (
          <CreatureChoices
            id={listId}
            matches={matches}
            typedName={name}
            chosen={chosen}
            onChoose={setChosen}
          />
        )}
        {hasChoices && !match && (
          <div className="grid grid-cols-3 gap-3">
            {SKETCH_FIELDS.map(([key, label]) => (
              <Field key={key} label={key === 'ac' ? scale.label : label}>
                <Input
                  inputMode="numeric"
                  required={key !== 'xp'}
                  value={sketch[key]}
                  onChange={(event) => setSketch({ ...sketch, [key]: event.target.value })}
                />
              </Field>
            ))}
          </div>
        )}
        <ArrivalFields draft={arrival} onChange={setArrival} />
        <Problem>{problem}</Problem>
        <DialogButtons>
          <Button type="submit" tone="go" hotkey="Enter" disabled={!canAdd || isSending}>
            <span className="max-w-72 truncate">
              Add{canAdd && ` ${bandsText(bands) || `${count} × ${capitalised(name)}`}`}
            </span>
          </Button>
        </DialogButtons>
      </form>
      {fight && <Latecomers fight={fight} onDone={onClose} />}
    </Dialog>
  );
}
