'use client';

import clsx from 'clsx';
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6, Dices } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { RealRoll } from '@/components/random-tables/real-roll';
import { Button, buttonLook } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field, Select } from '@/components/ui/field';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSettings } from '@/lib/client/use-settings';
import { counted } from '@/lib/engine/words';
import { turnsUntilCheck } from '@/lib/places/delve/reminders';
import { sectionName } from '@/lib/places/section-name';
import { changed } from '@/lib/prep/change';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';
import { useDelve, useSendRoll } from './use-delve';
import { WanderingOdds } from './wandering-odds';

interface WanderingDialogProps {
  section: Section;
  onCheck(): void;
  onClose(): void;
}

function WanderingDialog({ section, onCheck, onClose }: WanderingDialogProps): ReactElement {
  const { home } = useCampaign();
  const { site } = useDesk();
  const { edit } = usePrepActions();
  const send = useSiteSend();
  const tables = useRecords('randomTable') ?? [];
  const table = tables.find(({ id }) => id === section.wanderingId);
  const choose = (id: string): boolean =>
    edit('choosing a wandering table', [changed(section, { wanderingId: id || null })]);

  function closingAfter(act: () => void): () => void {
    return () => {
      act();
      onClose();
    };
  }

  return (
    <Dialog title={`Wandering in ${sectionName(site, section)}`} width="narrow" onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <Field
          label="The wandering table"
          hint={table ? undefined : 'Choose one, or make one from the section’s tags under Stock.'}
        >
          <Select value={table?.id ?? ''} onChange={({ target }) => choose(target.value)}>
            <option value="">None</option>
            {tables
              .toSorted((one, other) => one.name.localeCompare(other.name))
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </Select>
        </Field>
        <WanderingOdds section={section} />
        {table && (
          <div className="text-soft flex items-center gap-2">
            <RealRoll
              label="My own roll on the wandering table"
              placeholder={table.dice}
              onRoll={(total) => {
                void send({ type: 'encounter.roll', total });
                onClose();
              }}
            />
            Or type your own roll on it, and Enter.
          </div>
        )}
        <div className="flex flex-wrap justify-end gap-2">
          <Link
            href={`${home}/tables${table ? `/${table.id}` : ''}`}
            prefetch={false}
            className={clsx(buttonLook('quiet'), 'mr-auto -ml-3')}
          >
            {table ? 'Edit the table' : 'Write a table'}
          </Link>
          <Button
            disabled={!table}
            onClick={closingAfter(() => void send({ type: 'encounter.roll' }))}
          >
            Something comes
          </Button>
          <Button tone="go" disabled={!table} onClick={closingAfter(onCheck)}>
            Check now
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** Pips, since a figure would look like a key to press, and those keys move the party. */
const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

/** When the next wandering check falls. For a GM who rolls real dice, it asks for the die. */
export function WanderingCheck({ section }: { section: Section }): ReactElement {
  const left = turnsUntilCheck(useDelve(), section);
  const send = useSiteSend();
  const sendRoll = useSendRoll();
  const { foeRolls } = useSettings().settings;
  const [isOpen, setOpen] = useState(false);
  const check = (): void => void sendRoll((roll) => ({ type: 'delve.check', roll }));
  useHotkeys({ W: ({ repeat }) => repeat || check() });
  const isAsking = left === 0 && foeRolls === 'gm' && section.wanderingId !== null;

  function words(): string {
    if (section.wanderingId === null) return 'No wandering table';
    if (isAsking) return 'Check due';
    // The party may have come from a section with a longer interval.
    return left === null ? 'No checks' : `Check in ${counted(Math.max(left, 1), 'turn')}`;
  }

  return (
    <div role="group" aria-label="Wandering check" className="flex items-center gap-0.5">
      <Button
        tone="quiet"
        icon={Dices}
        title="Wandering monsters. W checks for them now."
        onClick={() => setOpen(true)}
        className={clsx('px-2! tabular-nums', isAsking && 'text-amber!')}
      >
        {words()}
      </Button>
      {isAsking &&
        FACES.map((Face, place) => (
          <Button
            key={place}
            aria-label={`My d6 shows ${place + 1}`}
            onClick={() => void send({ type: 'delve.check', roll: place + 1 })}
            tone="quiet"
            className="text-amber! w-7 p-0!"
          >
            <Face aria-hidden size={24} />
          </Button>
        ))}
      {isOpen && (
        <WanderingDialog section={section} onCheck={check} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
