'use client';

import clsx from 'clsx';
import { Lock, LockOpen, X } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Input, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useCampaign } from '@/lib/client/use-campaign';
import { editedLine, type LineDraft } from './hoard-draft';

const COLUMNS = 'grid grid-cols-[5.5rem_5.5rem_minmax(0,1fr)_6.5rem_auto] items-center gap-1.5';

interface LineFieldsProps {
  lines: LineDraft[];
  onChange(lines: LineDraft[]): void;
}

export function LineFields({ lines, onChange }: LineFieldsProps): ReactElement {
  const { hoardCoins } = useCampaign().settings;
  const coinListId = useId();

  function row(line: LineDraft, place: number): ReactElement {
    const label = `Line ${place + 1}`;
    const change = (fields: Partial<LineDraft>): void =>
      onChange(lines.with(place, editedLine(line, fields, hoardCoins)));
    return (
      <div key={place} className={COLUMNS}>
        <Select
          aria-label={`${label} kind`}
          value={line.type}
          onChange={({ target }) => change({ type: target.value as LineDraft['type'] })}
        >
          <option value="coins">Coins</option>
          <option value="gems">Gems</option>
          <option value="gear">Gear</option>
        </Select>
        <NumberInput
          aria-label={`${label} count`}
          value={line.count}
          onChange={(count) => change({ count })}
        />
        <Input
          aria-label={`${label} name`}
          autoFocus={line.name === ''}
          list={line.type === 'coins' ? coinListId : undefined}
          placeholder="The abbot’s seal ring"
          value={line.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        <NumberInput
          aria-label={`${label} worth`}
          value={line.worth}
          onChange={(worth) => change({ worth })}
        />
        <span className="flex">
          <IconButton
            icon={line.isLocked ? Lock : LockOpen}
            label={`Keep line ${place + 1} when rerolling`}
            aria-pressed={Boolean(line.isLocked)}
            onClick={() => change({ isLocked: !line.isLocked })}
            className={clsx(line.isLocked && 'text-amber!')}
          />
          <IconButton
            icon={X}
            label={`Remove line ${place + 1}`}
            onClick={() => onChange(lines.toSpliced(place, 1))}
          />
        </span>
      </div>
    );
  }

  return (
    <div role="group" aria-label="Lines" className="grid gap-1.5">
      <div aria-hidden className={clsx(COLUMNS, 'label')}>
        <span>Kind</span>
        <span className="text-center">Count</span>
        <span>What</span>
        <span className="text-center">Worth in all</span>
        <span className="w-14" />
      </div>
      {lines.map(row)}
      <datalist id={coinListId}>
        {hoardCoins.map(({ name }, place) => (
          <option key={place} value={name} />
        ))}
      </datalist>
    </div>
  );
}
