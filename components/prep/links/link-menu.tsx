'use client';

import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { use, useImperativeHandle, useState, type ReactElement, type Ref } from 'react';
import type { PickedLink } from '@/lib/prep/markdown/picked-links';
import { namedExactly, useLinkChoices, type LinkChoice } from './use-link-choices';
import { markOf, TermsOnOffer } from './use-term-finder';

export interface LinkMenuKeys {
  /** Says whether the menu took the key. */
  press(key: string): boolean;
  /** `]]` has been typed. Says whether the name was one that it could link. */
  close(): boolean;
}

type Choice = LinkChoice & Pick<PickedLink, 'mark'>;

interface LinkMenuProps {
  query: string;
  /** The field keeps no marks, so it cannot name anything from the library. */
  isPlain: boolean;
  ref: Ref<LinkMenuKeys>;
  /** `rest` is the end of the query, which was no part of the name. */
  onPick(link: PickedLink, rest: string): void;
}

/** The choices for `@`. Focus stays in the field, which passes its keys on. */
export function LinkMenu({ query, isPlain, ref, onPick }: LinkMenuProps): ReactElement {
  const links = useLinkChoices(query);
  const terms = isPlain ? [] : use(TermsOnOffer)(query);
  const choices: Choice[] = [
    ...links.filter(({ isNew }) => !isNew),
    ...terms.map((term) => ({
      key: term.key,
      name: term.name,
      hint: term.kind,
      mark: markOf(term),
      isNew: false,
      rest: '',
      choose: () => term.key,
    })),
    ...links.filter(({ isNew }) => isNew),
  ];
  const [moved, setMoved] = useState({ query, place: 0 });
  const place = moved.query === query ? Math.min(moved.place, choices.length - 1) : 0;

  function pick(choice: Choice): void {
    const id = choice.choose();
    if (id) onPick({ id, name: choice.name, mark: choice.mark }, choice.rest);
  }

  useImperativeHandle(ref, () => ({
    close() {
      const choice = namedExactly(choices, query);
      if (choice) pick(choice);
      return choice !== undefined;
    },
    press(key) {
      const choice = choices[place];
      const step = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (!choice) return false;
      if (step) setMoved({ query, place: (place + step + choices.length) % choices.length });
      else if (key === 'Enter' || key === 'Tab') pick(choice);
      else return false;
      return true;
    },
  }));

  if (choices.length === 0)
    return <p className="text-soft px-2.5 py-1">Type a name to link or create.</p>;
  return (
    <div role="listbox" aria-label="Link or create">
      {choices.map((choice, index) => (
        <div
          key={choice.key}
          role="option"
          aria-selected={index === place}
          onClick={() => pick(choice)}
          className={clsx(
            'hover:bg-ink/5 flex cursor-pointer items-center gap-2 rounded-md px-2.5 py-1',
            index === place && 'bg-amber/10 shadow-[inset_3px_0_var(--amber)]',
          )}
        >
          {choice.isNew && <Plus aria-hidden size={14} className="text-soft shrink-0" />}
          <span className="grow truncate">{choice.name}</span>
          <span className="text-soft max-w-[50%] shrink-0 truncate text-[13px]">{choice.hint}</span>
        </div>
      ))}
    </div>
  );
}
