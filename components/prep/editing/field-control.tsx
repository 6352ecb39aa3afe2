import type { ChangeEvent, KeyboardEvent, ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import type { PickedLink } from '@/lib/prep/markdown/picked-links';
import { LinkingText } from '../links/linking-text';
import { GrowingText } from './growing-text';

export interface EditorField<Key extends string> {
  key: Key;
  label: string;
  value: string;
  example?: string;
  /** Enter starts a new line, and Ctrl+Enter finishes. */
  isProse?: boolean;
  /** `@` links a record, and `onSave` is told which. */
  takesLinks?: boolean;
  /** `@` completes a name as these plain words. */
  wordsFor?(link: PickedLink): string;
  choices?: { value: string; label: string }[];
  className?: string;
}

interface FieldControlProps {
  field: EditorField<string>;
  value: string;
  onText(text: string, picked?: PickedLink): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function FieldControl({ field, onText, ...rest }: FieldControlProps): ReactElement {
  const shared = { 'aria-label': field.label, ...rest };
  const onChange = ({ target }: ChangeEvent<{ value: string }>): void => onText(target.value);
  if (field.takesLinks || field.wordsFor)
    return (
      <LinkingText
        {...shared}
        placeholder={field.example}
        onText={onText}
        wordsFor={field.wordsFor}
      />
    );
  if (!field.choices)
    return <GrowingText {...shared} placeholder={field.example} onChange={onChange} />;
  return (
    <Select {...shared} onChange={onChange} className="min-h-6! py-0.5!">
      {field.choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
}
