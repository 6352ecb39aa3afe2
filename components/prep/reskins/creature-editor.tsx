'use client';

import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import * as z from 'zod';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { Checkbox, Field, Input, inputLook, Problem } from '@/components/ui/field';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreature } from '@/lib/client/use-library';
import type { Naming } from '@/lib/engine/reskin/contract';
import { draftOf, hasBlockForm, tryDraft } from '@/lib/engine/reskin/draft';
import { followingName } from '@/lib/engine/reskin/own-creature';
import type { OwnCreature } from '@/lib/prep/records/creature';
import { DraftPreview } from './draft-preview';
import { TweakFields } from './tweak-fields';

export interface CreatureEditorProps {
  creature: OwnCreature;
  /** The name that the text in its changes has for it. */
  wordedFor: Naming;
  isNew: boolean;
  onEditBlock(creature: OwnCreature): void;
  onSaved?(creature: OwnCreature): void;
  onClose(): void;
}

export function CreatureEditor(props: CreatureEditorProps): ReactElement {
  const { wordedFor, isNew, onSaved, onEditBlock, onClose } = props;
  const { rules } = useCampaign();
  const { BlockFields } = usePanels();
  const { save } = usePrepActions();
  const [opened] = useState(props.creature);
  const [draft, setDraft] = useState(() => draftOf(rules, opened));
  const [refusal, setRefusal] = useState<string>();
  const renamed = followingName(rules, draft, wordedFor);
  const base = useCreature(draft.baseId ?? undefined);

  const hasForm = hasBlockForm(rules, draft);

  function change(fields: Partial<OwnCreature>): void {
    setDraft({ ...draft, ...fields });
    setRefusal(undefined);
  }

  const schema = z.custom<OwnCreature>().transform((typed, context) => {
    const { creature, problem } = tryDraft(rules, typed);
    if (!creature) context.addIssue({ code: 'custom', message: problem });
    return creature ?? z.NEVER;
  });

  function keep(creature: OwnCreature): void {
    if (save(creature, undefined, isNew ? undefined : opened)) onSaved?.(creature);
  }

  function goOnToBlock(): void {
    const { creature, problem } = tryDraft(rules, renamed);
    if (!creature) return setRefusal(problem);
    keep(creature);
    onClose();
    onEditBlock(creature);
  }

  const lineage = base ? `As ${rules.describeCreature(base).name.toLowerCase()}. ` : '';
  return (
    <DraftDialog
      noun={draft.baseId === null ? 'creature' : 'reskin'}
      isNew={isNew}
      draft={renamed}
      schema={schema}
      placeOf={() => undefined}
      summary={<p className="text-soft text-[13px]">{lineage}Players see only its new name.</p>}
      onSave={keep}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <div className="grid grid-cols-1 content-start gap-3">
          <Field label="Name">
            <Input
              autoFocus
              placeholder="Tallow Hound"
              maxLength={200}
              value={draft.name}
              onChange={({ target }) => change({ name: target.value })}
              className="font-semibold placeholder:font-normal"
            />
          </Field>
          {!hasForm && (
            <Checkbox
              checked={draft.isProperName}
              onChange={({ target }) => change({ isProperName: target.checked })}
              className="text-soft -mt-2 text-[13px]"
            >
              A proper name, with no “the” before it
            </Checkbox>
          )}
          <Field label="Fiction">
            <textarea
              rows={3}
              placeholder="What the players see, hear and smell"
              maxLength={2000}
              value={draft.fiction}
              onChange={({ target }) => change({ fiction: target.value })}
              className={inputLook}
            />
          </Field>
          {hasForm && BlockFields && (
            <BlockFields block={draft.block} onChange={(block) => change({ block })} />
          )}
          <TweakFields
            tweaks={draft.tweaks}
            untweaked={base}
            onChange={(tweaks) => change({ tweaks })}
          />
          {rules.reskinning.editing && (
            <div className="grid justify-items-start gap-1.5 border-t pt-3">
              <Button icon={Pencil} onClick={goOnToBlock}>
                Edit the whole stat block
              </Button>
              <p className="text-faint text-[13px]">
                For new actions, or any figure. It saves this first.
              </p>
              <Problem>{refusal}</Problem>
            </div>
          )}
        </div>
        <DraftPreview draft={renamed} />
      </div>
    </DraftDialog>
  );
}
