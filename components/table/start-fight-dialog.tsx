'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import type * as z from 'zod';
import type { Reading } from '@/components/ledger/prize-draft';
import type { FightTerms } from '@/components/rulesets/tracker-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { Store, useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import { useSend, useTable } from '@/lib/client/use-table';
import { actorsIn } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import type { openingSchema } from '@/lib/engine/fight/start-fight';
import { heroesPresent, whoIsHere } from '@/lib/engine/state/party';
import { activeFight } from '@/lib/engine/state/table-state';
import type { PlannedFight, RosterLine } from '@/lib/prep/records/planned-fight';
import { forecastCount } from '@/lib/prep/roster-count';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';
import { InitiativeFields, RolledCounts, type Entrant, type TypedEntry } from './entrant-fields';

const BLANK: TypedEntry = { initiative: '', count: '', surprised: false };

type Typed = ReadonlyMap<string, TypedEntry>;

/** It outlives the dialog, so that Escape loses no number that was called out. */
const unfinished = new Store<{ fight: string; typed: Typed } | null>(null);

function useEntrants(planned: PlannedFight | undefined): { heroes: Entrant[]; foes: Entrant[] } {
  const table = useTable();
  const { state } = table;
  const creatures = useCreatureList()?.creatures;
  const onTable = activeFight(state);
  const alreadyIn = !planned && onTable?.round === 0 ? actorsIn(table, onTable) : [];
  const partySize = heroesPresent(state.party).length;
  const isInBestiary = ({ creatureId }: RosterLine): boolean =>
    creatures?.some(({ id }) => id === creatureId) ?? true;
  return {
    heroes: whoIsHere(state.party).filter((hero) => !alreadyIn.some(({ id }) => id === hero.id)),
    foes: !planned
      ? alreadyIn
      : planned.roster.filter(isInBestiary).map((line) => ({
          id: line.id,
          name: line.name || (creatures?.find(({ id }) => id === line.creatureId)?.name ?? '…'),
          countIsRolled: forecastCount(line, partySize).isRolled,
        })),
  };
}

interface StartFightDialogProps {
  planned?: PlannedFight;
  sessionId?: string;
  /** For a fight that is not in the prep: the command that begins it. */
  begin?: (opening: z.input<typeof openingSchema>) => Command;
  /** More to settle as it starts, in a column of its own. */
  beside?: ReactNode;
  /** Why it cannot begin as things stand. */
  obstacle?: string;
  onBegun?: () => void;
  onClose: () => void;
}

export function StartFightDialog({
  planned,
  sessionId,
  begin = (opening) => ({ type: 'fight.start', plannedId: planned?.id, ...opening }),
  beside,
  obstacle,
  onBegun,
  onClose,
}: StartFightDialogProps): ReactElement {
  const { home, tracker } = useCampaign();
  const { now, party } = useTable().state;
  const router = useRouter();
  const send = useSend();
  const { opening, ways, words } = usePanels();
  const { heroes, foes } = useEntrants(planned);
  const everyone = [...heroes, ...foes];
  // Another fight, begun meanwhile, makes the numbers stale.
  const fight = [home, planned?.id, now.fightId, now.lastFightId].join();
  const kept = useStore(unfinished);
  const typed: Typed = kept?.fight === fight ? kept.typed : new Map();
  const [terms, setTerms] = useState<Reading<FightTerms>>({ value: {} });
  const [problem, setProblem] = useState<string | null>(null);
  const [isSending, setIsSending] = useState(false);

  const of = (id: string): TypedEntry => typed.get(id) ?? BLANK;
  const change = (id: string, changes: Partial<TypedEntry>): void =>
    unfinished.set({ fight, typed: new Map(typed).set(id, { ...of(id), ...changes }) });

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (obstacle) return;
    const fault = numberProblem(
      everyone.flatMap(({ id, name }) => [
        [`${name}'s initiative`, of(id).initiative] as const,
        [`The number of ${name}`, of(id).count] as const,
      ]),
    );
    if (fault) return setProblem(fault);
    if (terms.problem !== undefined) return setProblem(terms.problem);
    const entrants = everyone.map(({ id }) => ({
      id,
      initiative: typedNumber(of(id).initiative),
      count: typedNumber(of(id).count) ?? undefined,
      surprised: of(id).surprised,
    }));

    setIsSending(true);
    const result = await send(begin({ sessionId, entrants, terms: terms.value }), { quiet: true });
    setIsSending(false);
    if (!result.ok) return setProblem(result.reason);
    unfinished.set(null);
    onBegun?.();
    onClose();
    router.push(tracker);
  }

  const Entrants = ways.rollsInitiative ? InitiativeFields : RolledCounts;
  const howToRoll =
    heroes.length > 0
      ? 'Type each initiative as it is called out, and press Enter. Blanks are rolled for you.'
      : 'No hero is waiting to roll. Anyone can join once the fight is on.';

  return (
    <Dialog
      title={planned?.name ?? words.begin}
      description={opening?.description ?? howToRoll}
      width={beside ? 'wide' : 'narrow'}
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid grid-cols-1 gap-2 [&_*]:scroll-mb-20">
        <div
          className={clsx(
            'grid grid-cols-1 items-start gap-x-8 gap-y-4',
            beside && 'sm:grid-cols-2',
          )}
        >
          <div className="grid grid-cols-1 gap-2">
            {whoIsHere(party).length === 0 && (
              <p className="bg-amber/10 rounded-lg px-3 py-2">
                This fight would have no heroes in it. Add them, or mark them present, on the{' '}
                <Link href={`${home}/party`} className="text-amber underline" onClick={onClose}>
                  Party page
                </Link>
                .
              </p>
            )}
            {opening && <opening.Fields terms={planned?.terms ?? {}} onChange={setTerms} />}
            <Entrants heroes={heroes} foes={foes} typedFor={of} onChange={change} />
          </div>
          {beside}
        </div>
        <div className="bg-panel sticky -bottom-5 -mx-5 mt-2 -mb-5 grid gap-2 px-5 pt-2 pb-5">
          <Problem>{obstacle ?? problem}</Problem>
          <Button
            autoFocus={!opening && heroes.length === 0}
            type="submit"
            tone="go"
            hotkey="Enter"
            disabled={isSending}
            className="justify-self-end"
          >
            Begin
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
