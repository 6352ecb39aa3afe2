'use client';

import { useState, type ReactElement } from 'react';
import { EntryDialog } from '@/components/ledger/entry-dialog';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { OursNote } from '@/components/rulesets/oddwater/whose';
import { Checkbox } from '@/components/ui/field';
import type { Command } from '@/lib/engine/commands';
import type { House } from '@/lib/rulesets/oddwater/house';
import { bonusWords, suitsWords } from './gear-words';
import { shelfOf, SHELVES } from './shelve';

function findsIn({ gear, keepsakes }: House): { name: string; text: string }[] {
  const pieces = Object.values(gear).map((piece) => ({
    name: piece.name,
    text: `${bonusWords(piece, piece.slot)}, ${suitsWords(piece)}`,
  }));
  return [...pieces, ...Object.values(keepsakes)];
}

/** The ledger knows an item by its name alone, so the listed ones are picked and never typed. */
export function FindDialog({ onClose }: { onClose(): void }): ReactElement {
  const house = useHouse();
  const [chosen, setChosen] = useState<string[]>([]);
  const gain: Command = {
    type: 'ledger.gain',
    name: 'A find',
    prize: { xp: 0, xpMode: 'each', coin: 0, items: chosen.map((name) => ({ name, count: 1 })) },
    heroIds: [],
  };

  function tick(name: string, isTicked: boolean): void {
    setChosen(isTicked ? [...chosen, name] : chosen.filter((each) => each !== name));
  }

  return (
    <EntryDialog
      title="Add a find"
      entry={chosen.length > 0 ? { value: gain } : null}
      verb="Add"
      onClose={onClose}
    >
      {SHELVES.map((shelf) => {
        const finds = findsIn(house).filter(({ name }) => shelfOf({ item: name }, house) === shelf);
        if (finds.length === 0) return null;
        return (
          <fieldset key={shelf} className="grid min-w-0">
            <legend className="label">{shelf}</legend>
            {finds.map(({ name, text }) => (
              <Checkbox
                key={name}
                checked={chosen.includes(name)}
                onChange={({ target }) => tick(name, target.checked)}
              >
                <span>
                  {name} <span className="text-soft ml-1 text-xs">{text}</span>
                </span>
              </Checkbox>
            ))}
          </fieldset>
        );
      })}
      <OursNote>These finds</OursNote>
    </EntryDialog>
  );
}
