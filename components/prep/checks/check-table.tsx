'use client';

import clsx from 'clsx';
import { Pencil, X } from 'lucide-react';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { onDemand } from '@/components/ui/on-demand';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { timeInWords } from '@/lib/engine/night/hurry';
import type { Check } from '@/lib/prep/records/check';
import { isOnPlainText } from '@/components/ui/plain-click';
import { Row, type RowAction } from '../editing/row';
import { historyAction } from '../history/show-history';
import { MarginMark } from '../readiness/margin-mark';
import { gainsLabel, gainsOf, hasConsequence, passiveWords, stepsOf } from './check-words';
import { Consequence } from './consequence';
import { PassiveChip } from './passive-chip';
import { RollButton } from './roll-button';
import { useToldCheck } from './use-told-check';

const CheckEditor = onDemand(async () => (await import('./check-editor')).CheckEditor);

interface CheckTableProps {
  checks: Check[];
  sessionId: string;
  movesOf(check: Check): RowAction[];
  onRemove(check: Check): void;
}

const NONE = <span className="text-faint">—</span>;

export function CheckTable(props: CheckTableProps): ReactElement | null {
  const { checks, sessionId, movesOf, onRemove } = props;
  const { save } = usePrepActions();
  const [editing, setEditing] = useState<Check>();
  const { passiveSkill } = useCampaign().rules;
  if (checks.length === 0) return null;
  const hasPassive = passiveSkill !== undefined || checks.some(({ passive }) => passive !== null);

  return (
    <div className="@container">
      <table className="w-full text-left [&_:is(td,th)]:pr-3 [&_:is(td,th):last-child]:pr-0">
        <thead>
          <tr className="label border-b whitespace-nowrap *:pt-1 *:pb-1 *:font-semibold">
            <th>Check</th>
            {hasPassive && <th>Passive</th>}
            <th>Roll</th>
            <th>On a failure</th>
            <th>
              <span className="@max-lg:sr-only">Ends</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {checks.map((check) => (
            <CheckRow
              key={check.id}
              check={check}
              sessionId={sessionId}
              hasPassive={hasPassive}
              moves={movesOf(check)}
              onEdit={() => setEditing(check)}
              onRemove={() => onRemove(check)}
            />
          ))}
        </tbody>
      </table>
      {editing && (
        <CheckEditor
          check={editing}
          sessionId={sessionId}
          onSave={(edited) => save(edited, undefined, editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}

interface CheckRowProps {
  check: Check;
  sessionId: string;
  hasPassive: boolean;
  moves: RowAction[];
  onEdit(): void;
  onRemove(): void;
}

function CheckRow(props: CheckRowProps): ReactElement {
  const { check, sessionId, hasPassive, moves, onEdit, onRemove } = props;
  const steps = stepsOf(check);
  const { told, swaying } = useToldCheck(check);
  const gains = gainsOf(told);
  const footnote = [
    swaying,
    check.takes && `Takes ${timeInWords(check.takes)}`,
    gains && `${gainsLabel(check)}: ${gains}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const onClick = (event: MouseEvent<HTMLElement>): unknown => isOnPlainText(event) && onEdit();
  const actions = [
    { label: 'Edit', icon: Pencil, run: onEdit },
    ...moves,
    historyAction(check.id),
    { label: 'Take off the page', icon: X, danger: true, run: onRemove },
  ];
  return (
    <>
      <tr onClick={onClick} className={clsx('group/row *:py-1', !footnote && 'border-b')}>
        <th scope="row" className="relative font-normal">
          <button
            type="button"
            title="Edit this check"
            onClick={onEdit}
            className="min-w-20 text-left wrap-anywhere hover:underline"
          >
            <b>{check.name}</b>
          </button>
          <MarginMark recordId={check.id} />
        </th>
        {hasPassive && (
          <td className="whitespace-nowrap tabular-nums print:w-16 print:whitespace-normal print:*:p-0">
            {check.passive === null ? (
              NONE
            ) : (
              <>
                {passiveWords(check)} <PassiveChip check={check} />
              </>
            )}
          </td>
        )}
        <td>
          {steps.length === 0 && NONE}
          {steps.map((step) => (
            <div key={step}>
              <RollButton check={check} step={step} sessionId={sessionId} />
            </div>
          ))}
        </td>
        <td>
          <div className="min-w-20 wrap-anywhere print:min-w-28">
            {hasConsequence(told) ? <Consequence check={told} /> : NONE}
          </div>
          {check.ends && (
            <div className="text-soft wrap-anywhere @lg:hidden">ends {check.ends}</div>
          )}
        </td>
        <td className="text-soft">
          <Row name={check.name} actions={actions}>
            <div className="min-h-5 min-w-16 wrap-anywhere @max-lg:hidden">
              {check.ends || NONE}
            </div>
          </Row>
        </td>
      </tr>
      {footnote && (
        <tr onClick={onClick} className="break-before-avoid border-b">
          <td colSpan={hasPassive ? 5 : 4} className="text-soft pb-1 text-[13px] wrap-anywhere">
            <DiceText text={footnote} label={check.name} />
          </td>
        </tr>
      )}
    </>
  );
}
