'use client';

import type { ReactElement } from 'react';
import type { FoldProps } from '@/components/rulesets/tracker-panels';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { useTable } from '@/lib/client/use-table';
import { everyoneWith, isOut } from '@/lib/engine/actors';
import { activeFight } from '@/lib/engine/state/table-state';
import { AbilityOptions, binderFor } from './fold-fields';

const DICE = ['+', '-'].flatMap((sign) => [4, 6, 8, 10, 12].map((sides) => `${sign}1d${sides}`));

export function EffectFields(props: FoldProps): ReactElement {
  const { draft, onChange } = props;
  const table = useTable();
  const bind = binderFor(props);
  const sources = everyoneWith(table, activeFight(table.state)).filter((each) => !isOut(each));

  function dieField(label: string, field: string): ReactElement {
    return (
      <Field label={label}>
        <Select {...bind(field)}>
          <option value="">No die</option>
          {DICE.map((die) => (
            <option key={die}>{die}</option>
          ))}
        </Select>
      </Field>
    );
  }

  function tick(words: string, field: string): ReactElement {
    return (
      <Checkbox
        checked={Boolean(draft[field])}
        onChange={({ target }) => onChange({ ...draft, [field]: target.checked ? 'yes' : '' })}
      >
        {words}
      </Checkbox>
    );
  }

  return (
    <Folded title="Give it an effect" gist="AC, a die, a save, a source, concentration">
      <div className="grid grid-cols-3 gap-3">
        <Field label="Change to AC">
          <Input placeholder="+2" {...bind('ac')} />
        </Field>
        {dieField('On attacks', 'attackDie')}
        {dieField('On saves', 'saveDie')}
        <Field label="Save at turn’s end">
          <Select {...bind('ability')}>
            <option value="">None</option>
            <AbilityOptions />
          </Select>
        </Field>
        <Field label="DC">
          <Input inputMode="numeric" {...bind('dc')} />
        </Field>
        <Field label="Source">
          <Select {...bind('sourceId')}>
            <option value="">Nobody</option>
            {sources.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <div className="flex flex-wrap gap-x-5">
        {tick('Ends on damage', 'endsOnDamage')}
        {tick('Its source concentrates on it', 'concentration')}
      </div>
    </Folded>
  );
}
