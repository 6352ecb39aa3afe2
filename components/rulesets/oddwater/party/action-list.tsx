'use client';

import clsx from 'clsx';
import { ArrowDown, ArrowUp, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { actionSchema, type Action } from '@/lib/rulesets/oddwater/action';

interface ActionListProps<Each extends Action> {
  actions: Each[];
  onChange(actions: Each[]): void;
  /** One with no name yet. */
  blank(): Each;
  /** What an action comes to, beside its name. It is asked only of one that is whole. */
  wordsOf(action: Each): string;
  fieldsOf(action: Each, change: (part: Partial<Each>) => void): ReactNode;
  note?: string;
}

export function ActionList<Each extends Action>(props: ActionListProps<Each>): ReactElement {
  const { actions, onChange, blank, wordsOf, fieldsOf, note } = props;
  const [openId, setOpenId] = useState<string | null>(null);

  function add(): void {
    const action = blank();
    onChange([...actions, action]);
    setOpenId(action.id);
  }

  function move(action: Each, to: number): void {
    if (to < 0 || to >= actions.length) return;
    onChange(actions.filter((each) => each !== action).toSpliced(to, 0, action));
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <ol aria-label="Actions" className="grid grid-cols-1 gap-1">
        {actions.map((action, place) => {
          const isOpen = action.id === openId;
          const name = action.name.trim() || 'New action';
          const fault = actionSchema.safeParse(action).error?.issues[0]?.message;
          return (
            <li key={action.id} className="bg-page/60 rounded-lg border px-2 py-0.5">
              <div className="flex items-center">
                <button
                  type="button"
                  aria-expanded={isOpen}
                  onClick={() => setOpenId(isOpen ? null : action.id)}
                  className="hover:text-amber flex min-w-0 flex-1 items-center gap-1.5 py-1 text-left"
                >
                  <ChevronRight
                    aria-hidden
                    size={14}
                    className={clsx('text-faint shrink-0', isOpen && 'rotate-90')}
                  />
                  <span className="wrap-anywhere">
                    <b className="mr-1">{name}</b>{' '}
                    <span className={clsx('text-[13px]', fault ? 'text-red' : 'text-soft')}>
                      {fault ?? wordsOf(action)}
                    </span>
                  </span>
                </button>
                {/* Truly disabled, a button would drop the focus as its action reached the end. */}
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${name} up`}
                  aria-disabled={place === 0}
                  className="aria-disabled:opacity-40"
                  onClick={() => move(action, place - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={`Move ${name} down`}
                  aria-disabled={place === actions.length - 1}
                  className="aria-disabled:opacity-40"
                  onClick={() => move(action, place + 1)}
                />
                <IconButton
                  icon={Trash2}
                  label={`Remove ${name}`}
                  // The next action moves up under the pointer, and a double click would take it too.
                  onClick={({ detail }) => detail < 2 && onChange(actions.toSpliced(place, 1))}
                />
              </div>
              {isOpen && (
                <div className="mt-0.5 border-t px-1 py-2.5">
                  {fieldsOf(action, (part) =>
                    onChange(actions.with(place, { ...action, ...part })),
                  )}
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <div className="flex flex-wrap items-center gap-2">
        <Button icon={Plus} onClick={add}>
          Add an action
        </Button>
        <span className="text-faint text-xs">{note}</span>
      </div>
    </div>
  );
}
