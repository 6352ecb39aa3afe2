'use client';

import type { ReactElement } from 'react';
import { plainText, retype } from '@/lib/prep/markdown';
import { withLinks } from '@/lib/prep/markdown/picked-links';
import { Editable } from '../editing/editable';
import { InPlaceEditor } from '../editing/in-place-editor';
import { usePage } from '../page/page-context';
import { Passage } from '../page/prose';

interface BoxTextProps {
  /** Names the field: "Title". */
  label: string;
  /** Names the way into it: "Edit the title of read-aloud 2". */
  action: string;
  markdown: string;
  /** Shown while there is no text. */
  blank: string;
  isProse?: boolean;
  className?: string;
  onSave(markdown: string): boolean;
}

/** A read-aloud's title or its words, edited in place. */
export function BoxText(props: BoxTextProps): ReactElement {
  const { label, action, markdown, blank, isProse, className, onSave } = props;
  const { nameOf } = usePage();
  return (
    <Editable
      keepsPlace
      label={action}
      className={className}
      editor={(control) => (
        <InPlaceEditor
          {...control}
          fields={[
            { key: 'text', label, isProse, takesLinks: true, value: plainText(markdown, nameOf) },
          ]}
          onSave={({ text }, picked) => onSave(withLinks(retype(markdown, text, nameOf), picked))}
        />
      )}
    >
      {markdown ? (
        <Passage markdown={markdown} />
      ) : (
        <p className="text-faint font-normal">{blank}</p>
      )}
    </Editable>
  );
}
