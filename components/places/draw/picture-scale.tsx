import { useState, type ReactElement } from 'react';
import { Field, Input, Problem } from '@/components/ui/field';
import { usePrepActions } from '@/lib/client/prep';
import { rescaling } from '@/lib/places/draw/picture';
import type { PrepImage } from '@/lib/prep/records/image';
import { levelSchema } from '@/lib/prep/records/site';
import { useDesk } from '../desk';

export function PictureScale({ map }: { map: PrepImage }): ReactElement {
  const { site, level } = useDesk();
  const { edit } = usePrepActions();
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState('');
  const down = Math.round((10 * level.squaresAcross * map.height) / map.width) / 10;

  function save(): void {
    if (typed === null) return;
    if (!/^\d+([.,]\d{1,2})?$/.test(typed.trim())) {
      setProblem('Give a number of squares, such as 40 or 37.5.');
      return;
    }
    const { data, error } = levelSchema.shape.squaresAcross.safeParse(
      Number(typed.replace(',', '.')),
    );
    setProblem(error?.issues[0]?.message ?? '');
    if (data && edit('scaling the picture', rescaling(site, level, data))) setTyped(null);
  }

  return (
    <div className="mt-4 grid gap-1 border-t pt-4">
      <Field
        label="Squares across"
        hint={`That makes it ${down} squares down. The scale sets the size of doors and passages. Outlines stay where they are on the picture.`}
      >
        <Input
          inputMode="decimal"
          value={typed ?? level.squaresAcross}
          aria-invalid={problem !== ''}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={save}
          onKeyDown={({ key }) => key === 'Enter' && save()}
          className="w-24 tabular-nums"
        />
      </Field>
      <Problem>{problem}</Problem>
    </div>
  );
}
