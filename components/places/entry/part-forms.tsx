'use client';

import type { ReactElement } from 'react';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { newRecordId } from '@/lib/client/prep';
import { addFeature, addToPart } from '@/lib/places/key/entry-edits';
import { PARTS } from '@/lib/places/key/parts';
import { escapeText, newBox, writeBox } from '@/lib/prep/markdown';
import { withLinks } from '@/lib/prep/markdown/picked-links';
import { useRewrite } from './use-rewrite';

interface FormProps {
  roomId: string;
  onClose(): void;
}

export function NewBox({ roomId, onClose }: FormProps): ReactElement {
  const rewrite = useRewrite(roomId);
  const example = 'What does anyone see, hear and smell from the door?';
  return (
    <div className="spoken-box mb-8">
      <InPlaceEditor
        fields={[
          {
            key: 'spoken',
            label: 'Words to read aloud',
            value: '',
            example,
            isProse: true,
            takesLinks: true,
          },
        ]}
        onClose={onClose}
        onSave={({ spoken }, picked) => {
          if (spoken === '') return true;
          const box = writeBox(newBox(newRecordId(), withLinks(escapeText(spoken), picked)));
          return rewrite('adding a read-aloud', (text) => addToPart(text, PARTS.box, box));
        }}
      />
    </div>
  );
}

export function NewFeature({ roomId, onClose }: FormProps): ReactElement {
  const rewrite = useRewrite(roomId);
  return (
    <InPlaceEditor
      stepsOnEnter
      fields={[
        { key: 'name', label: 'The thing', value: '', example: 'Altar' },
        {
          key: 'seen',
          label: 'What anyone sees',
          value: '',
          example: 'Black stone, still warm.',
          takesLinks: true,
        },
        {
          key: 'closer',
          label: 'What a closer look finds, a line each',
          value: '',
          example: 'The top slides off. Inside is a brass key.',
          isProse: true,
          takesLinks: true,
        },
      ]}
      onClose={onClose}
      onSave={(feature, picked) =>
        rewrite(`adding ${feature.name || 'a feature'}`, (text) =>
          addFeature(text, feature, picked),
        )
      }
    />
  );
}
