'use client';

import clsx from 'clsx';
import { ArrowDown, ArrowUp, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Button, IconButton } from '@/components/ui/button';
import { useTable } from '@/lib/client/use-table';
import { actionSchema, type Action } from '@/lib/rulesets/oddwater/action';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import type { HeroSheet } from '@/lib/rulesets/oddwater/hero';
import { ActionFields } from './action-fields';
import { actionInWords } from './action-words';
import { newAction, type SheetPartProps } from './sheet-draft';

interface ReadBackProps {
  action: Action;
  /** Null while the hero's own numbers are unfinished. */
  sheet: HeroSheet | null;
}

function ReadBack({ action, sheet }: ReadBackProps): ReactElement {
  const house = useHouse();
  const { attackBuff } = companyOf(useTable());
  const { data, error } = actionSchema.safeParse(action);
  if (!data) return <span className="text-red text-[13px]">{error.issues[0]?.message}</span>;
  return (
    <span className="text-soft text-[13px]">{actionInWords(data, house, sheet, attackBuff)}</span>
  );
}

export function ActionList(props: SheetPartProps & Pick<ReadBackProps, 'sheet'>): ReactElement {
  const { draft, change, sheet } = props;
  const { actions } = draft;
  const [openId, setOpenId] = useState<string | null>(null);

  function add(): void {
    const action = newAction(actions);
    change({ actions: [...actions, action] });
    setOpenId(action.id);
  }

  function move(action: Action, to: number): void {
    if (to < 0 || to >= actions.length) return;
    change({ actions: actions.filter((each) => each !== action).toSpliced(to, 0, action) });
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <ol aria-label="Actions" className="grid grid-cols-1 gap-1">
        {actions.map((action, place) => {
          const isOpen = action.id === openId;
          const name = action.name.trim() || 'New action';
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
                    <b className="mr-1">{name}</b> <ReadBack action={action} sheet={sheet} />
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
                  onClick={({ detail }) =>
                    detail < 2 && change({ actions: actions.toSpliced(place, 1) })
                  }
                />
              </div>
              {isOpen && (
                <div className="mt-0.5 border-t px-1 py-2.5">
                  <ActionFields
                    action={action}
                    die={draft.die}
                    change={(part) =>
                      change({ actions: actions.with(place, { ...action, ...part }) })
                    }
                  />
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
        <span className="text-faint text-xs">
          The Company’s spells and supplies come after these, by themselves.
        </span>
      </div>
    </div>
  );
}
