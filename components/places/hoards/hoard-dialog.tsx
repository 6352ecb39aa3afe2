'use client';

import { Dices, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { Field, Input, Problem, Select } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { KEEPINGS, worthWords } from '@/lib/places/hoard-words';
import { rollHidingPlace } from '@/lib/places/stocking/traps/roll-trap';
import { goldSchema, hoardSchema, worthOf, type Hoard } from '@/lib/prep/records/hoard';
import { freshDice } from './fresh-dice';
import { itemisedAround, lockedOf, worthOfLines, worthIn, type LineDraft } from './hoard-draft';
import { LineFields } from './line-fields';

const BLANK_LINE: LineDraft = { type: 'gear', name: '', count: 1, worth: 0, isLocked: true };

interface HoardDialogProps {
  hoard: Hoard;
  isNew?: boolean;
  /** False refuses, which keeps the dialog open. */
  onSave(hoard: Hoard): boolean | void;
  onClose(): void;
}

function placeOf([field, place]: readonly PropertyKey[]): string | undefined {
  if (field === 'note') return 'Where it lies';
  return field === 'lines' && typeof place === 'number' ? `Line ${place + 1}` : undefined;
}

/** It saves nothing itself, so it serves for a stocking's preview too. */
export function HoardDialog({ hoard, isNew, onSave, onClose }: HoardDialogProps): ReactElement {
  const { rules, settings } = useCampaign();
  const [draft, setDraft] = useState(hoard);
  const [lines, setLines] = useState<LineDraft[]>(hoard.lines);
  const [worth, setWorth] = useState(worthOf(hoard) || null);
  const [typedWorth, setTypedWorth] = useState(String(worth ?? ''));
  const { keeping } = draft;
  const locked = worthOfLines(lockedOf(lines));
  const change = (fields: Partial<Hoard>): void => setDraft({ ...draft, ...fields });

  function itemiseTo(gold: number | null): void {
    setWorth(gold);
    if (gold === null || !goldSchema.safeParse(gold).success) return;
    setLines(itemisedAround(lines, gold, settings.hoardCoins, freshDice()));
  }

  function typeWorth(typed: string): void {
    setTypedWorth(typed);
    itemiseTo(worthIn(typed, freshDice()));
  }

  function editLines(edited: LineDraft[]): void {
    setLines(edited);
    setWorth(worthOfLines(edited) || null);
    setTypedWorth(String(worthOfLines(edited) || ''));
  }

  function worthProblem(): string | undefined {
    if (worth === null || worth === worthOfLines(lines)) return undefined;
    if (Number.isNaN(worth))
      return 'Type a worth in whole gold, such as 1,200, or dice: 3d6 x 100.';
    const fault = goldSchema.safeParse(worth).error?.issues[0]?.message;
    return fault ?? `The locked lines alone come to ${worthWords(locked, rules.coins)}.`;
  }

  const schema = hoardSchema.superRefine((_, context) => {
    const message = worthProblem();
    if (message) context.addIssue({ code: 'custom', message });
  });

  return (
    <DraftDialog
      noun="hoard"
      isNew={Boolean(isNew)}
      draft={{ ...draft, lines }}
      schema={schema}
      placeOf={placeOf}
      summary={
        <b className="tabular-nums">{worthWords(worthOfLines(lines), rules.coins)} in all</b>
      }
      onSave={onSave}
      onClose={onClose}
    >
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-[9rem_minmax(0,1fr)]">
        <Field label="Worth in gold">
          <Input
            placeholder="250, or 3d6 x 10"
            value={typedWorth}
            aria-invalid={Number.isNaN(worth)}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => typeWorth(target.value)}
            className="text-center tabular-nums"
          />
        </Field>
        <Field label="Name">
          <Input value={draft.name} onChange={({ target }) => change({ name: target.value })} />
        </Field>
        <Field label="How it is kept">
          <Select
            value={keeping}
            onChange={({ target }) => change({ keeping: target.value as Hoard['keeping'] })}
          >
            {Object.entries(KEEPINGS).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </Select>
        </Field>
        <div className="flex items-end gap-1">
          <Field label="Where it lies" className="grow">
            <Input
              placeholder="Under the hearthstone"
              value={draft.note}
              onChange={({ target }) => change({ note: target.value })}
            />
          </Field>
          {keeping !== 'open' && (
            <IconButton
              icon={Dices}
              label="Roll a place"
              onClick={() => change({ note: rollHidingPlace(keeping, freshDice()) })}
              className="mb-0.5"
            />
          )}
        </div>
      </div>
      <Problem>{worthProblem()}</Problem>
      {lines.length > 0 && <LineFields lines={lines} onChange={editLines} />}
      <div className="flex flex-wrap items-center gap-2">
        <Button icon={Dices} disabled={!worth || worth <= locked} onClick={() => itemiseTo(worth)}>
          Reroll the lines
        </Button>
        <Button icon={Plus} onClick={() => editLines([...lines, BLANK_LINE])}>
          Add a line
        </Button>
        <p className="text-faint text-xs">
          {lines.length > 0
            ? 'A line that you edit is locked, and no roll replaces it.'
            : 'Type a worth, and it is made up of coins, gems and gear.'}
        </p>
      </div>
    </DraftDialog>
  );
}
