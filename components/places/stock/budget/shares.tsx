'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { TAB_LOOK } from '@/components/ui/tab-list';
import { typedNumber } from '@/components/ui/typed-number';
import { usePrepActions } from '@/lib/client/prep';
import { goldWords, treasureWords, type LevelBudget } from '@/lib/places/stocking/budget';
import { changed } from '@/lib/prep/change';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../../desk';
import { SavingInput } from '../saving-input';
import { Note } from '../step-parts';
import { leftWords } from '../budget-meter';

const HEAVIEST = 1000;
const COLUMNS = ['Section', 'Rooms', 'Weight', 'Share', 'In gold', 'Placed', 'Left'];

/** How the level's total is split among its sections. */
export function Shares({ budget }: { budget: LevelBudget }): ReactElement {
  const { site, level } = useDesk();
  const { edit } = usePrepActions();
  const sections = budget.sections.map(({ section }) => section);
  const roomsIn = ({ id }: Section): number => site.roomsIn(id).length;
  const splits = [
    { name: 'Evenly', weightOf: () => 1 },
    { name: 'By room count', weightOf: (each: Section) => Math.min(roomsIn(each), HEAVIEST) },
  ];
  const inUse = splits.find(({ weightOf }) =>
    sections.every((one) => one.weight === weightOf(one)),
  );
  const ifSet = (words: string): string => (level.treasure === null ? '–' : words);

  function split({ weightOf }: (typeof splits)[number]): void {
    const changes = sections.map((section) => changed(section, { weight: weightOf(section) }));
    edit('splitting the budget', changes);
  }

  function weigh(section: Section, text: string): boolean {
    const weight = typedNumber(text) ?? NaN;
    return edit(`the weight of ${section.name}`, [changed(section, { weight })]);
  }

  return (
    <div className="grid grid-cols-1 gap-1.5">
      <div role="group" aria-label="Split" className="flex flex-wrap items-center gap-1">
        <span className="label mr-2">Split</span>
        {splits.map((each) => (
          <button
            key={each.name}
            type="button"
            aria-pressed={each === inUse}
            onClick={() => split(each)}
            className={TAB_LOOK}
          >
            {each.name}
          </button>
        ))}
        <span className="text-faint ml-1 text-[13px]">
          {inUse ? 'or type weights of your own' : 'Now by your own weights'}
        </span>
      </div>
      <table aria-label="Shares" className="w-full text-right text-[13px] tabular-nums">
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name} scope="col" className="label pb-1 pl-3 first:pl-0 first:text-left">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="[&_td]:py-1 [&_td]:pl-3 [&_td]:whitespace-nowrap">
          {budget.sections.map(({ section, share, placed, left }) => (
            <tr key={section.id} className="border-t">
              <th scope="row" className="text-left text-sm font-semibold normal-nums wrap-anywhere">
                {section.name}
              </th>
              <td>{roomsIn(section)}</td>
              <td>
                <SavingInput
                  aria-label={`Weight of ${section.name}`}
                  inputMode="numeric"
                  value={String(section.weight)}
                  onSave={(text) => weigh(section, text)}
                  className="min-h-7! w-14 py-0! text-center"
                />
              </td>
              <td>{ifSet(treasureWords(share))}</td>
              <td>{ifSet(goldWords(share))}</td>
              <td>{goldWords(placed)}</td>
              <td className={clsx(left < 0 && level.treasure !== null && 'text-red')}>
                {ifSet(left < 0 ? leftWords(left) : goldWords(left))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {budget.sections.some(({ section, share }) => share > 0 && roomsIn(section) === 0) && (
        <Note>A section with no rooms cannot place its share. Give it a weight of 0.</Note>
      )}
      {budget.sections.some(({ share, allowed }) => share !== allowed) && (
        <Note>What is left includes what restocking has added and domain turns have moved.</Note>
      )}
    </div>
  );
}
