'use client';

import { useRouter } from 'next/navigation';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Checkbox, Input, Problem } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import { useSend, useTable } from '@/lib/client/use-table';
import { actorsIn } from '@/lib/engine/actors';
import { heroesPresent, whoIsHere } from '@/lib/engine/state/party';
import { activeFight } from '@/lib/engine/state/table-state';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { forecastCount } from '@/lib/prep/roster-count';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';

interface Entrant {
  id: string;
  name: string;
  countIsRolled?: boolean;
}

interface Typed {
  initiative: string;
  count: string;
  surprised: boolean;
}

const BLANK: Typed = { initiative: '', count: '', surprised: false };

function useEntrants(planned: PlannedFight | undefined): { heroes: Entrant[]; foes: Entrant[] } {
  const table = useTable();
  const { state } = table;
  const creatures = useCreatureList()?.creatures;
  const onTable = activeFight(state);
  const alreadyIn = !planned && onTable?.round === 0 ? actorsIn(table, onTable) : [];
  const partySize = heroesPresent(state.party).length;
  return {
    heroes: whoIsHere(state.party).filter((hero) => !alreadyIn.some(({ id }) => id === hero.id)),
    foes: !planned
      ? alreadyIn
      : planned.roster.map((line) => ({
          id: line.id,
          name: line.name || (creatures?.find(({ id }) => id === line.creatureId)?.name ?? '…'),
          countIsRolled: forecastCount(line, partySize).isRolled,
        })),
  };
}

interface StartFightDialogProps {
  planned?: PlannedFight;
  sessionId?: string;
  onClose: () => void;
}

export function StartFightDialog({
  planned,
  sessionId,
  onClose,
}: StartFightDialogProps): ReactElement {
  const { home } = useCampaign();
  const router = useRouter();
  const send = useSend();
  const { heroes, foes } = useEntrants(planned);
  const everyone = [...heroes, ...foes];
  const [typed, setTyped] = useState<ReadonlyMap<string, Typed>>(new Map());
  const [problem, setProblem] = useState<string | null>(null);
  const [isSending, setIsSending] = useState(false);

  const of = (id: string): Typed => typed.get(id) ?? BLANK;
  const change = (id: string, changes: Partial<Typed>): void =>
    setTyped(new Map(typed).set(id, { ...of(id), ...changes }));

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const fault = numberProblem(
      everyone.flatMap(({ id, name }) => [
        [`${name}'s initiative`, of(id).initiative] as const,
        [`The number of ${name}`, of(id).count] as const,
      ]),
    );
    if (fault) return setProblem(fault);
    const entrants = everyone.map(({ id }) => ({
      id,
      initiative: typedNumber(of(id).initiative),
      count: typedNumber(of(id).count) ?? undefined,
      surprised: of(id).surprised,
    }));

    setIsSending(true);
    const command = { type: 'fight.start', plannedId: planned?.id, sessionId, entrants } as const;
    const result = await send(command, { quiet: true });
    setIsSending(false);
    if (!result.ok) return setProblem(result.reason);
    onClose();
    router.push(`${home}/tracker`);
  }

  function row({ id, name, countIsRolled }: Entrant): ReactElement {
    return (
      <div key={id} className="flex items-center gap-2 border-b py-1.5 last:border-0">
        <b className="grow truncate text-[15px]">{name}</b>
        {countIsRolled && (
          <Input
            aria-label={`How many ${name}`}
            placeholder="how many"
            className="w-24 text-center"
            value={of(id).count}
            onChange={(event) => change(id, { count: event.target.value })}
          />
        )}
        <Input
          autoFocus={id === heroes[0]?.id}
          aria-label={`${name}'s initiative`}
          inputMode="numeric"
          placeholder="roll"
          className="w-16 shrink-0 text-center tabular-nums"
          value={of(id).initiative}
          onChange={(event) => change(id, { initiative: event.target.value })}
        />
      </div>
    );
  }

  return (
    <Dialog
      title={planned?.name ?? 'Roll initiative'}
      description={
        heroes.length > 0
          ? 'Type each initiative as it is called out. Blanks are rolled for you.'
          : 'No hero is waiting to roll. Anyone can join once the fight is on.'
      }
      width="narrow"
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid grid-cols-1 gap-2">
        <div>{heroes.map(row)}</div>
        {foes.length > 0 && (
          <details>
            <summary className="text-soft py-0.5">Type the foes’ rolls too</summary>
            {foes.map(row)}
          </details>
        )}
        {everyone.length > 0 && (
          <details>
            <summary className="text-soft py-0.5">Someone is surprised</summary>
            <div className="grid grid-cols-2 pt-1">
              {everyone.map(({ id, name }) => (
                <Checkbox
                  key={id}
                  checked={of(id).surprised}
                  onChange={(event) => change(id, { surprised: event.target.checked })}
                >
                  {name}
                </Checkbox>
              ))}
            </div>
          </details>
        )}
        <Problem>{problem}</Problem>
        <DialogButtons>
          <Button
            autoFocus={heroes.length === 0}
            type="submit"
            tone="go"
            hotkey="Enter"
            disabled={isSending}
          >
            Begin
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
