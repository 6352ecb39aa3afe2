import type { ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import { RECRUIT_IDS, recruitCalled, type RecruitId } from '@/lib/rulesets/oddwater/heroes';
import type { PartProps } from '../challenges/editor/draft';

export function RecruitSelect({ value, onChange }: PartProps<RecruitId | null>): ReactElement {
  return (
    <Select
      value={value ?? ''}
      onChange={({ target }) => onChange(RECRUIT_IDS.find((id) => id === target.value) ?? null)}
    >
      <option value="">Nobody</option>
      {RECRUIT_IDS.map((id) => (
        <option key={id} value={id}>
          {recruitCalled(id).name}
        </option>
      ))}
    </Select>
  );
}
