'use client';

import clsx from 'clsx';
import {
  useEffect,
  useRef,
  useState,
  type ComponentType,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { oneLine, tidy } from '@/lib/prep/markdown';
import type { PickedLink } from '@/lib/prep/markdown/picked-links';
import { EditorFoot } from './editor-foot';
import { FieldControl, type EditorField } from './field-control';
import { useLeaving } from './use-leaving';

export type { EditorField };

/** How an editor was closed. After a key, focus needs somewhere to go. */
export type Closing = 'entered' | 'escaped' | 'left';

export interface EditorControl {
  /** Where the caret starts in the first field. At the end, unless given. */
  caret?: number;
  onClose(how: Closing): void;
}

interface InPlaceEditorProps<Key extends string> extends EditorControl {
  fields: EditorField<Key>[];
  /** Returns false to refuse, which keeps the editor open with what was typed. */
  onSave(values: Record<Key, string>, picked: readonly PickedLink[]): boolean;
  /** The first field holds a stand-in, which typing should replace. */
  selectsFirst?: boolean;
  /** Enter goes on to the next field. In a last field of prose, it saves on an empty line. */
  stepsOnEnter?: boolean;
  /** The grid for several fields. */
  className?: string;
  /** Shown under the fields. `discard` closes the editor without saving. */
  Below?: ComponentType<{ values: Record<Key, string>; discard(): void }>;
}

const CONTROLS = 'textarea, select';

function isOnEmptyLastLine(field: EventTarget): boolean {
  if (!(field instanceof HTMLTextAreaElement)) return false;
  return field.selectionStart === field.value.length && /(^|\n)$/.test(field.value);
}

function valuesOf<Key extends string>(
  fields: EditorField<Key>[],
  valueOf: (field: EditorField<Key>) => string,
): Record<Key, string> {
  const entries = fields.map((field) => [field.key, valueOf(field)]);
  return Object.fromEntries(entries) as Record<Key, string>;
}

/** Fields that stand where the text stood. Leaving them saves, even by Escape. */
export function InPlaceEditor<Key extends string>(props: InPlaceEditorProps<Key>): ReactElement {
  // The edit is made to the page as it was at the first keystroke, and merged with any since.
  const [draft, setDraft] = useState<{ base: typeof props; values: Record<Key, string> }>();
  const [picked, setPicked] = useState<PickedLink[]>([]);
  const base = draft?.base ?? props;
  const { fields, onSave, caret, selectsFirst, stepsOnEnter, Below } = base;
  const values = draft?.values ?? valuesOf(fields, ({ value }) => value);
  const frame = useRef<HTMLDivElement>(null);
  const isClosed = useRef(false);
  const refused = useRef<typeof values>(undefined);
  const hasChanges = fields.some(({ key, value }) => values[key] !== value);
  const isForm = fields.length > 1;
  const hasProse = fields.some(({ isProse }) => isProse);

  function close(how: Closing): void {
    isClosed.current = true;
    props.onClose(how);
  }

  function discard(): void {
    close('escaped');
  }

  function finish(how: Closing): void {
    if (isClosed.current) return;
    const tidied = valuesOf(fields, ({ key, isProse }) => (isProse ? tidy : oneLine)(values[key]));
    if (!hasChanges && picked.length === 0) close(how === 'entered' ? 'escaped' : how);
    else if (onSave(tidied, picked)) close(how);
    else refused.current = values;
  }

  function onKeyDown(event: KeyboardEvent, field: EditorField<Key>): void {
    if (event.nativeEvent.isComposing || event.key !== 'Enter') return;
    const isForced = event.ctrlKey || event.metaKey;
    const isLastLineEmpty = stepsOnEnter && isOnEmptyLastLine(event.target);
    if (field.isProse && !isForced && !isLastLineEmpty) return;
    event.preventDefault();
    const next = frame.current?.querySelectorAll<HTMLElement>(CONTROLS)[fields.indexOf(field) + 1];
    if (stepsOnEnter && next && !isForced) next.focus();
    else finish('entered');
  }

  /** Undo can take back what was saved, but nothing can bring back what was thrown away. */
  function escape(): void {
    const hasNewWords = fields.some(
      ({ key, value }) => values[key] !== value && values[key].trim(),
    );
    // A single line has no Discard button, so a refused one would have no way out.
    const isStuck = refused.current === values && !isForm && !hasProse;
    if (hasNewWords && !isStuck) finish('escaped');
    else discard();
  }

  const onBlur = useLeaving(() => finish('left'), hasChanges);

  useEffect(() => {
    const first = frame.current?.querySelector<HTMLElement>(CONTROLS);
    first?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: 'nearest' });
    if (!(first instanceof HTMLTextAreaElement)) return;
    if (selectsFirst) first.select();
    else first.selectionStart = first.selectionEnd = caret ?? first.value.length;
  }, [caret, selectsFirst]);

  return (
    <div
      ref={frame}
      tabIndex={-1}
      data-in-place
      onBlur={onBlur}
      onKeyDown={(event) => event.key === 'Escape' && !event.nativeEvent.isComposing && escape()}
      className={clsx(
        'relative scroll-my-10 outline-none',
        isForm ? 'card my-1 font-sans text-sm font-normal' : '-mx-1.5 -my-0.5',
      )}
    >
      <div className={clsx('grid gap-x-3 gap-y-2', props.className)}>
        {fields.map((field) => (
          <label
            key={field.key}
            className={clsx('grid min-w-0 content-start gap-1', field.className)}
          >
            {isForm && <span className="label font-sans">{field.label}</span>}
            <FieldControl
              field={field}
              value={values[field.key]}
              onText={(text, link) => {
                setDraft({ base, values: { ...values, [field.key]: text } });
                if (link) setPicked([...picked, link]);
              }}
              onKeyDown={(event) => onKeyDown(event, field)}
            />
          </label>
        ))}
      </div>
      {Below && <Below values={values} discard={discard} />}
      {(isForm || hasProse) && (
        <EditorFoot
          floats={!isForm}
          saveKey={hasProse ? 'Ctrl+Enter' : 'Enter'}
          onDiscard={hasChanges ? discard : undefined}
          onDone={() => finish('entered')}
        />
      )}
    </div>
  );
}
