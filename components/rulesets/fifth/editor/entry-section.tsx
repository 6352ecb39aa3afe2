import { useState, type ReactElement } from 'react';
import { TypedRow } from '@/components/prep/reskins/typed-over';
import { notify } from '@/lib/client/notices';
import type { ActionList } from '@/lib/rulesets/fifth/creature';
import type { Wording } from '@/lib/rulesets/fifth/reskin/entries';
import { freeName } from '@/lib/rulesets/fifth/reskin/entry-edits';
import { FIGURES } from '@/lib/rulesets/fifth/reskin/figures';
import { AddEntry } from './add-entry';
import { EntryRow } from './entry-row';
import { FigureField } from './figure-field';
import { useEntries } from './use-entries';

interface Section {
  list: ActionList;
  title: string;
  noun: string;
}

export const SECTIONS: Section[] = [
  { list: 'traits', title: 'Traits', noun: 'trait' },
  { list: 'actions', title: 'Actions', noun: 'action' },
  { list: 'bonusActions', title: 'Bonus actions', noun: 'bonus action' },
  { list: 'reactions', title: 'Reactions', noun: 'reaction' },
  { list: 'legendaryActions', title: 'Legendary actions', noun: 'legendary action' },
  { list: 'lairActions', title: 'Lair actions', noun: 'lair action' },
];

export function EntrySection({ list, title, noun }: Section): ReactElement {
  const { listed, add } = useEntries(list);
  const [latest, setLatest] = useState<{ name: string; arrival: 'added' | 'renamed' }>();

  function addAndOpen({ name: wanted, text }: Wording): void {
    const name = freeName(
      listed.map(({ entry }) => entry),
      wanted,
    );
    const problem = add({ name, text });
    if (problem) notify(problem);
    else setLatest({ name, arrival: 'added' });
  }

  return (
    <section aria-label={title} className="mt-4 grid grid-cols-1 gap-1.5">
      <TypedRow>
        <div className="flex items-center gap-3 border-b pb-1">
          <h2 className="font-title text-base font-semibold">{title}</h2>
          <div className="text-soft grow text-[13px] leading-6">
            {list === 'legendaryActions' && listed.length > 0 && (
              <>
                <FigureField
                  isShort
                  figure={FIGURES.legendaryCount}
                  className="text-ink text-center"
                />{' '}
                a round
              </>
            )}
            {list === 'lairActions' && listed.length > 0 && 'on initiative 20'}
          </div>
          <AddEntry list={list} noun={noun} onAdd={addAndOpen} />
        </div>
      </TypedRow>
      {listed.map((each) => (
        <EntryRow
          key={each.key}
          listed={each}
          arrival={
            latest?.name === each.entry.name && !each.entry.base ? latest.arrival : undefined
          }
          onRenamed={(name) => setLatest({ name, arrival: 'renamed' })}
        />
      ))}
    </section>
  );
}
