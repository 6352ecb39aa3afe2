import type { ReactElement } from 'react';
import { Rollable } from '@/components/table/rollable';
import { Chip } from '@/components/ui/chip';
import type { Action } from '@/lib/rulesets/fifth/creature';
import { splitActionName } from '@/lib/rulesets/fifth/describe';
import { ActionText } from './action-text';

/** One trait or action, as a paragraph that opens with its name. */
export function ActionEntry({ action, name }: { action: Action; name: string }): ReactElement {
  const { title, limit } = splitActionName(action.name);
  const label = `${name}: ${title}`;
  const { recharge } = action;
  const faces = recharge === 6 ? '6' : `${recharge}–6`;

  return (
    <p className="text-soft break-inside-avoid wrap-anywhere">
      <b className="text-ink">{title}.</b>{' '}
      {limit && (
        <Chip className="mr-1 whitespace-normal!">
          {recharge ? (
            <Rollable notation="d6" label={`${label} recharges on ${faces}`}>
              {limit.replace('-', '–')}
            </Rollable>
          ) : (
            limit
          )}
        </Chip>
      )}
      <ActionText text={action.text} label={label} />
    </p>
  );
}
