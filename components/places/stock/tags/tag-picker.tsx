'use client';

import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Field } from '@/components/ui/field';
import {
  ASPECT_NAMES,
  questionOf,
  sameTag,
  TAG_NAMES,
  tagNamed,
  USUAL_TAGS,
  withoutTag,
  withTag,
} from '@/lib/places/stocking/tags';
import type { Tag } from '@/lib/prep/records/front';
import { SavingInput } from '../saving-input';
import { Note } from '../step-parts';

const ASPECTS = [
  { aspect: 'purpose', gist: 'what it was made for' },
  { aspect: 'nature', gist: 'what it has become' },
] as const;

const EXAMPLES = new Map([
  ['Divine', 'The Salt Mother'],
  ['Religion', 'The Ashen Rite'],
  ['Monsters', 'goblins, wolves'],
]);

interface TagPickerProps {
  tags: readonly Tag[];
  /** Offered besides ours: a level's own, which its section may have dropped. */
  others?: readonly Tag[];
  onChange(label: string, tags: Tag[]): boolean;
}

interface AspectProps extends TagPickerProps {
  aspect: Tag['aspect'];
  gist: string;
}

function Aspect({ aspect, gist, tags, others = [], onChange }: AspectProps): ReactElement {
  const ours = TAG_NAMES[aspect].map((name) => tagNamed(aspect, name));
  const offered = [...ours, ...others, ...tags]
    .filter((tag) => tag.aspect === aspect)
    .reduce<Tag[]>(withTag, []);
  // Only a question that has just been raised takes the focus.
  const [latest, setLatest] = useState<string>();
  const has = (tag: Tag): boolean => tags.some((each) => sameTag(each, tag));

  function add(tag: Tag): boolean {
    setLatest(tag.name);
    return has(tag) || onChange(`adding the tag ${tag.name}`, withTag(tags, tag));
  }

  function toggle(tag: Tag): void {
    if (has(tag)) onChange(`dropping the tag ${tag.name}`, withoutTag(tags, tag));
    else add(tag);
  }

  return (
    <div role="group" aria-label={ASPECT_NAMES[aspect]} className="grid grid-cols-1 gap-1.5">
      <p className="text-faint text-xs">
        <span className="label mr-2">{ASPECT_NAMES[aspect]}</span> {gist}
      </p>
      <div className="flex flex-wrap gap-1.5">
        {offered.map((tag) => (
          <button
            key={tag.name}
            type="button"
            aria-pressed={has(tag)}
            onClick={() => toggle(tag)}
            className="text-soft hover:border-faint hover:text-ink aria-pressed:border-amber aria-pressed:bg-amber/12 aria-pressed:text-amber relative h-7 max-w-60 rounded-full border px-2.5 text-[13px] font-medium"
          >
            <span className="block truncate">{tag.name}</span>
            {/* Outside the flow, so that choosing one tag never moves the next. */}
            {has(tag) && (
              <Check
                aria-hidden
                size={13}
                strokeWidth={3.5}
                className="bg-amber text-on-amber absolute -top-1 -right-0.5 rounded-full p-0.5"
              />
            )}
          </button>
        ))}
        <SavingInput
          aria-label={`Your own tag for its ${ASPECT_NAMES[aspect].toLowerCase()}`}
          placeholder="+ Your own"
          value=""
          onSave={(text) => text === '' || add(tagNamed(aspect, text))}
          className="min-h-7! w-24 rounded-full! border-dashed focus:w-40 py-0! text-[13px]"
        />
      </div>
      <div className="flex flex-wrap gap-3 empty:hidden">
        {offered
          .filter((tag) => has(tag) && questionOf(tag))
          .map((tag) => (
            <Field key={tag.name} label={`${tag.name}: ${questionOf(tag)}`} className="mt-1 w-52">
              <SavingInput
                autoFocus={latest === tag.name}
                placeholder={EXAMPLES.get(tag.name)}
                value={tag.detail}
                onSave={(detail) =>
                  onChange(`editing the tag ${tag.name}`, withTag(tags, { ...tag, detail }))
                }
              />
            </Field>
          ))}
      </div>
    </div>
  );
}

export function TagPicker(props: TagPickerProps): ReactElement {
  const { length } = props.tags;
  return (
    <>
      {ASPECTS.map((each) => (
        <Aspect key={each.aspect} {...each} {...props} />
      ))}
      {length > USUAL_TAGS && (
        <Note>That is {length} tags. One to three usually give a place a clearer character.</Note>
      )}
    </>
  );
}
