'use client';

import { useState, type ReactElement } from 'react';
import type * as z from 'zod';
import { Field, Input } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { LineField } from '@/components/ui/line-field';
import { newRecordId } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { timeInWords } from '@/lib/engine/night/hurry';
import { checkSchema, type Check } from '@/lib/prep/records/check';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { readCheckLine } from '@/lib/prep/typed/check-line';
import type { Unplaced } from '@/lib/prep/typed/unplaced';
import { draftOfChain, typedChain } from './chain-draft';
import { ChainFields } from './chain-fields';
import { damageParts, damageText, damageTypeProblem } from './check-words';
import { HarmFields } from './harm-fields';
import { RewardField } from './reward-field';
import { rollOrNull } from './roll-fields';
import { SocialFields } from './social-fields';
import { TakesField } from './takes-field';

interface CheckEditorProps {
  check?: Check;
  sessionId: string | undefined;
  onSave(check: Check): void;
  onClose(): void;
}

const PLACES = new Map<unknown, string>([
  ['passive', 'Passive'],
  ['attempt', 'Roll'],
  ['springs', 'Springs on'],
  ['save', 'Save'],
  ['damage', 'Damage'],
  ['failure', 'In the story'],
  ['ends', 'Ends'],
  ['success', 'On a success'],
  ['reason', 'Why it is this hard'],
  ['social', 'Penalty'],
]);

function blankCheck(): Check {
  return { ...checkSchema.parse({ kind: 'check', id: newRecordId(), name: 'New' }), name: '' };
}

function schemaFor(damageTypes: readonly string[]): z.ZodType<Check> {
  return checkSchema.superRefine(({ damage }, context) => {
    const message = damageTypeProblem(damage, damageTypes);
    if (message) context.addIssue({ code: 'custom', path: ['damage'], message });
  });
}

export function CheckEditor({ check, sessionId, onSave, onClose }: CheckEditorProps): ReactElement {
  const { rules } = useCampaign();
  const [draft, setDraft] = useState(() => check ?? blankCheck());
  const [chain, setChain] = useState(() => draftOfChain(draft, rules.rollsChances));
  const [damage, setDamage] = useState(() => damageParts(draft.damage, rules.damageTypes));
  const { social, takes, reason } = draft;
  const hasFolds = !rules.rollsChances || Boolean(check?.takes ?? check?.social ?? check?.reason);

  function change(fields: Partial<Check>): void {
    setDraft({ ...draft, ...fields });
  }

  function readName(): Unplaced[] | undefined {
    const isBlank = !check && !Object.values(typedChain(chain)).some(Boolean);
    const line = isBlank && readCheckLine(draft.name, rules);
    if (!line) return undefined;
    const { check: read, unplaced } = line;
    // What the line does not mention stays as the GM has set it.
    change(
      Object.fromEntries(Object.entries(read).filter(([key, value]) => value && key !== 'id')),
    );
    setChain(draftOfChain(read, rules.rollsChances));
    if (read.damage) setDamage(damageParts(read.damage, rules.damageTypes));
    return unplaced;
  }

  return (
    <DraftDialog
      noun="check"
      isNew={!check}
      draft={{
        ...draft,
        ...typedChain(chain),
        damage: social ? '' : damageText(damage, rules.damageTypes),
        condition: social ? '' : draft.condition,
      }}
      schema={schemaFor(rules.damageTypes)}
      placeOf={([field]) => PLACES.get(field)}
      onSave={onSave}
      onClose={onClose}
    >
      <LineField
        label="Name"
        placeholder="Loose scree"
        value={draft.name}
        onChange={(event) => change({ name: event.target.value })}
        onRead={readName}
      />
      <div className="grid gap-4 sm:grid-cols-3">
        <ChainFields chain={chain} attemptHint="For whoever attempts it." onChange={setChain} />
      </div>
      <fieldset className="grid gap-x-4 gap-y-3 rounded-[10px] border px-3 pt-1 pb-3 sm:grid-cols-3">
        <legend className="px-1 font-semibold">
          {rollOrNull(chain.save) ? 'On a failed save' : 'On a failure'}
        </legend>
        {!social && (
          <HarmFields check={draft} damage={damage} onDamage={setDamage} onChange={change} />
        )}
        {social?.against === 'hero' && (
          <Field label="Penalty" className="sm:col-span-3">
            <Input
              placeholder="disadvantage on haggling with her"
              value={social.penalty}
              onChange={({ target }) => change({ social: { ...social, penalty: target.value } })}
            />
          </Field>
        )}
        <Field label="In the story" className="sm:col-span-2">
          <Input
            placeholder={
              social?.against === 'hero' ? 'She seems to mean it' : 'The sentries hear it'
            }
            value={draft.failure}
            onChange={(event) => change({ failure: event.target.value })}
          />
        </Field>
        <Field label="Ends">
          <Input
            placeholder="when dug out"
            value={draft.ends}
            onChange={(event) => change({ ends: event.target.value })}
          />
        </Field>
      </fieldset>
      <div className="grid gap-4 sm:grid-cols-3">
        <Field label="On a success" className="sm:col-span-2">
          <Input
            placeholder="What they learn, or what gives way"
            value={draft.success}
            onChange={(event) => change({ success: event.target.value })}
          />
        </Field>
        <RewardField
          rewardId={draft.rewardId}
          sessionId={sessionId}
          onChange={(rewardId) => change({ rewardId })}
        />
      </div>
      <div hidden={!hasFolds} className="-mb-4">
        <Folded
          title="Time and reason"
          gist={[takes && `takes ${timeInWords(takes)}`, reason].filter(Boolean).join(' · ')}
        >
          <div className="grid gap-4 sm:grid-cols-3">
            <TakesField takes={takes} onChange={(time) => change({ takes: time })} />
            <Field label="Why it is this hard" className="sm:col-span-2">
              <Input
                placeholder="The lock was made for a royal treasury"
                value={reason}
                onChange={(event) => change({ reason: event.target.value })}
              />
            </Field>
          </div>
        </Folded>
        <Folded
          title="Social check"
          gist={social ? `against ${social.against === 'npc' ? 'an NPC' : 'a hero'}` : ''}
          startsOpen={Boolean(check?.social)}
        >
          <SocialFields social={social} onChange={(chosen) => change({ social: chosen })} />
        </Folded>
      </div>
    </DraftDialog>
  );
}
