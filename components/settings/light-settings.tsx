'use client';

import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Input, Problem } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { NumberInput } from '@/components/ui/number-input';
import { useSettings } from '@/lib/client/use-settings';
import { counted } from '@/lib/engine/words';
import { delveSettingsSchema, type LightKind } from '@/lib/prep/delve-settings';
import { useListDraft } from './use-list-draft';

type LightDraft = Omit<LightKind, 'turns'> & { turns: number | null };

/** The kinds of light that the delve offers. */
export function LightSettings(): ReactElement {
  const { settings, change } = useSettings();
  const saved = settings.delve.lights;
  const draft = useListDraft<LightDraft, LightKind>(
    saved,
    delveSettingsSchema.shape.lights,
    (lights) => change({ delve: { lights } }),
  );
  const { rows } = draft;

  function row(light: LightDraft, place: number): ReactElement {
    const label = `Light ${place + 1}`;
    const type = (fields: Partial<LightDraft>): void =>
      draft.type(rows.with(place, { ...light, ...fields }));
    return (
      <div key={place} className="text-soft flex items-center gap-1.5 whitespace-nowrap">
        <Input
          aria-label={`${label}: name`}
          placeholder="Candle"
          autoFocus={light.name === ''}
          value={light.name}
          onChange={({ target }) => type({ name: target.value })}
          className="w-0 grow"
        />
        <NumberInput
          aria-label={`${label}: turns`}
          value={light.turns}
          onChange={(turns) => type({ turns })}
          className="w-14"
        />
        turns, uses
        <Input
          aria-label={`${label}: the item that it uses up`}
          placeholder="nothing"
          value={light.uses}
          onChange={({ target }) => type({ uses: target.value })}
          className="w-0 grow"
        />
        <IconButton
          icon={X}
          label={`Remove light ${place + 1}`}
          onClick={() => draft.keep(rows.toSpliced(place, 1))}
        />
      </div>
    );
  }

  const gist = saved.map(({ name, turns }) => `${name} ${counted(turns, 'turn')}`).join(', ');
  return (
    <Folded title="Lights" gist={gist}>
      <div {...draft.keepsOnLeaving} className="grid grid-cols-1 gap-1.5">
        {rows.map(row)}
      </div>
      <Button
        icon={Plus}
        onClick={() => draft.type([...rows, { name: '', turns: 6, uses: '' }])}
        className="justify-self-start"
      >
        Add a light
      </Button>
      <Problem>{draft.problem}</Problem>
    </Folded>
  );
}
