'use client';

import type { ReactElement } from 'react';
import { InPlaceEditor, type EditorControl } from '@/components/prep/editing/in-place-editor';
import { notify } from '@/lib/client/notices';
import { ASSET_CHOICES } from '@/lib/places/fronts/assets';
import { assetSchema, type Asset } from '@/lib/prep/records/front';

interface AssetEditorProps extends EditorControl {
  asset: Asset;
  /** False refuses, and keeps what was typed. */
  onSave(asset: Asset): boolean;
}

export function AssetEditor({ asset, onSave, ...control }: AssetEditorProps): ReactElement {
  return (
    <InPlaceEditor
      {...control}
      className="grid-cols-[3fr_2fr]"
      fields={[
        {
          key: 'name',
          label: 'Name',
          value: asset.name,
          example: 'The Ash Cult',
          className: 'col-span-2',
        },
        { key: 'type', label: 'Kind', value: asset.type, choices: ASSET_CHOICES },
        { key: 'strength', label: 'Strength', value: String(asset.strength) },
      ]}
      onSave={(values) => {
        const typed = { ...values, id: asset.id, strength: Number(values.strength) };
        const { data, error } = assetSchema.safeParse(typed);
        if (data) return onSave(data);
        notify(error.issues.map(({ message }) => message).join(' '));
        return false;
      }}
    />
  );
}
