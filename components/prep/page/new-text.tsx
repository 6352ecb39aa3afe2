'use client';

import type { ReactElement } from 'react';
import { newRecordId } from '@/lib/client/prep';
import { escapeText, newBox, writeBox } from '@/lib/prep/markdown';
import { withLinks, type PickedLink } from '@/lib/prep/markdown/picked-links';
import { InPlaceEditor, type EditorControl } from '../editing/in-place-editor';
import { usePage } from './page-context';
import { openingWords } from './text-block';

interface NewBlockProps extends EditorControl {
  /** Gives the page with the new block's Markdown in its place. */
  put(source: string): string;
}

const SPOKEN_EXAMPLE =
  'You hear the mill before you see it. The wheel is turning, and the race is dry.';

export function NewText({
  put,
  label,
  example,
  ...control
}: NewBlockProps & { label: string; example?: string }): ReactElement {
  const { page, rewrite } = usePage();
  return (
    <InPlaceEditor
      {...control}
      fields={[
        {
          key: 'text',
          label,
          example,
          value: '',
          takesLinks: true,
          isProse: page.role === 'prep-read',
        },
      ]}
      onSave={({ text }, picked) =>
        !text || rewrite(`adding ${openingWords(text)}`, put(withLinks(escapeText(text), picked)))
      }
    />
  );
}

function boxOf(spoken: string, picked: readonly PickedLink[]): string {
  return writeBox(newBox(newRecordId(), withLinks(escapeText(spoken), picked)));
}

interface NewSpokenProps extends EditorControl {
  /** It is given the read-aloud's Markdown. */
  onSave(source: string): boolean;
}

export function NewSpoken({ onSave, ...control }: NewSpokenProps): ReactElement {
  return (
    <div className="spoken-box">
      <InPlaceEditor
        {...control}
        fields={[
          {
            key: 'spoken',
            label: 'Words to read aloud',
            example: SPOKEN_EXAMPLE,
            value: '',
            isProse: true,
            takesLinks: true,
          },
        ]}
        onSave={({ spoken }, picked) => !spoken || onSave(boxOf(spoken, picked))}
      />
    </div>
  );
}

export function NewOpening({ put, ...control }: NewBlockProps): ReactElement {
  const { rewrite } = usePage();
  return <NewSpoken {...control} onSave={(source) => rewrite('adding the opening', put(source))} />;
}
