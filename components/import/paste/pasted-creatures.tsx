import { useState, type FormEvent, type ReactElement } from 'react';
import {
  ArrivalFields,
  arrivalProblem,
  enteringBy,
  USUAL_ARRIVAL,
} from '@/components/table/arrival-fields';
import { Button } from '@/components/ui/button';
import { Checkbox, Input, Problem } from '@/components/ui/field';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';
import { newRecordId, usePrepActions, useRecords } from '@/lib/client/prep';
import { useSend } from '@/lib/client/use-table';
import { whoOf } from '@/lib/engine/words';
import type { Piece } from '@/lib/formats/import/plan';
import type { Warning } from '@/lib/formats/import/reading';
import type { OwnCreature } from '@/lib/prep/records/creature';
import { CreaturePreview } from '../creature-preview';
import { Warnings } from '../warnings';
import { freeName } from './keep-both';
import type { PasteDialogProps } from './paste-dialog';

interface PastedCreaturesProps extends PasteDialogProps {
  pieces: Piece[];
  warnings: Warning[];
}

interface Line {
  piece: Piece;
  creature: OwnCreature;
  /** What it is saved as, if the GM's own creature of this name is to be kept. */
  twin: OwnCreature;
  replaces: boolean;
  count: string;
}

function savedAs({ piece, creature, twin, replaces }: Line): OwnCreature {
  return piece.standing === 'different' && !replaces ? twin : creature;
}

export function PastedCreatures(props: PastedCreaturesProps): ReactElement {
  const { pieces, warnings, joinsFight, onAdded, onClose } = props;
  const send = useSend();
  const { edit, whenSaved } = usePrepActions();
  const own = useRecords('creature') ?? [];
  const [arrival, setArrival] = useState(props.arrival ?? USUAL_ARRIVAL);
  const [problem, setProblem] = useState<string | null>(null);
  const [isSending, setSending] = useState(false);
  const [lines, setLines] = useState(() =>
    pieces.flatMap((piece): Line[] => {
      const [creature] = piece.records;
      if (creature?.kind !== 'creature') return [];
      const twin = { ...creature, id: newRecordId(), name: freeName(creature.name, own) };
      return [{ piece, creature, twin, replaces: false, count: String(props.count ?? 1) }];
    }),
  );

  function change({ piece }: Line, to: Partial<Line>): void {
    setLines((all) => all.map((line) => (line.piece === piece ? { ...line, ...to } : line)));
  }

  async function joinFight(): Promise<string | null> {
    await whenSaved();
    for (const line of lines) {
      const count = typedNumber(line.count) ?? 1;
      if (count === 0) continue;
      const creature = savedAs(line).id;
      const result = await send(
        { type: 'fight.add', creature, count, ...enteringBy(arrival) },
        { quiet: true },
      );
      if (!result.ok) return result.reason;
      // If a later one is refused, trying again must not add this one twice.
      change(line, { count: '0' });
    }
    return null;
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const fault =
      numberProblem(lines.map(({ count }) => ['How many', count])) ?? arrivalProblem(arrival);
    if (fault) return setProblem(fault);
    const creatures = lines.map(savedAs);
    const changes = creatures.map((after) => ({
      id: after.id,
      before: own.find(({ id }) => id === after.id) ?? null,
      after,
    }));
    if (!edit(`pasting ${whoOf(creatures, 'creatures')}`, changes)) return;
    setSending(true);
    const refusal = joinsFight ? await joinFight() : null;
    setSending(false);
    if (refusal) return setProblem(refusal);
    onClose();
    if (creatures[0]) onAdded?.(creatures[0].id);
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-3">
      {lines.map((line, place) => (
        <div key={line.piece.key} className="grid grid-cols-1 gap-2">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            {joinsFight && (
              <Input
                autoFocus={place === 0}
                aria-label={`How many: ${line.piece.name}`}
                inputMode="numeric"
                className="w-14 text-center"
                value={line.count}
                onFocus={({ target }) => target.select()}
                onChange={({ target }) => change(line, { count: target.value })}
              />
            )}
            <b className="wrap-anywhere">{savedAs(line).name}</b>
            <span className="text-soft grow text-[13px]">
              {line.piece.gist}
              {line.piece.standing === 'same' && ' · in your bestiary already'}
            </span>
            {line.piece.standing === 'different' && (
              <Checkbox
                checked={line.replaces}
                onChange={({ target }) => change(line, { replaces: target.checked })}
              >
                Replace your {line.piece.name}
              </Checkbox>
            )}
          </div>
          <Warnings of={line.piece.warnings} about={line.piece.name} />
        </div>
      ))}
      <Warnings of={warnings} />
      {joinsFight && <ArrivalFields draft={arrival} onChange={setArrival} />}
      <Problem>{problem}</Problem>
      <div className="flex items-center justify-end gap-3">
        {joinsFight && <p className="text-faint text-xs">It is kept in your bestiary too.</p>}
        <Button autoFocus={!joinsFight} type="submit" tone="go" hotkey="Enter" disabled={isSending}>
          {joinsFight ? 'Add to the fight' : 'Add to the bestiary'}
        </Button>
      </div>
      {lines.map(({ piece, creature }) => (
        <div key={piece.key} className="border-t pt-4">
          <CreaturePreview creature={creature} />
        </div>
      ))}
    </form>
  );
}
