'use client';

import { useState, type ReactElement } from 'react';
import * as z from 'zod';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { Checkbox, Field, Input } from '@/components/ui/field';
import { LineField } from '@/components/ui/line-field';
import { newRecordId } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { rewardSchema, type Reward } from '@/lib/prep/records/reward';
import { noteWith, type Unplaced } from '@/lib/prep/typed/unplaced';
import { draftOf, isEmptyPrize, NO_PRIZE, readPrize } from './prize-draft';
import { PrizeFields } from './prize-fields';
import { PrizeText } from './prize-text';
import { readRewardLine } from './typed-reward';

interface RewardEditorProps {
  /** Left out for a new one. */
  reward?: Reward;
  onSave(reward: Reward): void;
  onClose(): void;
}

export function RewardEditor({ reward, onSave, onClose }: RewardEditorProps): ReactElement {
  const { rules } = useCampaign();
  const { coins } = rules;
  const [words, setWords] = useState(() => ({
    id: reward?.id ?? newRecordId(),
    name: reward?.name ?? '',
    note: reward?.note ?? '',
    withheld: reward?.withheld ?? false,
    coinEach: reward?.coinEach,
  }));
  const [draft, setDraft] = useState(reward ? draftOf(reward, coins) : NO_PRIZE);
  const prize = readPrize(draft, coins);

  function readName(): Unplaced[] | undefined {
    const isBlank = !reward && prize.value && isEmptyPrize(prize.value);
    const read = isBlank && readRewardLine(words.name, rules);
    if (!read) return undefined;
    const note = noteWith(words.note, read.unplaced);
    setWords({ ...words, name: read.name, note, coinEach: read.prize.coinEach });
    setDraft(draftOf(read.prize, coins));
    return read.unplaced;
  }

  return (
    <DraftDialog<Reward>
      noun="reward"
      isNew={!reward}
      draft={{ kind: 'reward', ...words, ...(prize.value ?? draft) }}
      schema={prize.value ? rewardSchema : z.never(prize.problem)}
      placeOf={() => undefined}
      summary={prize.value && <PrizeText prize={{ ...prize.value, coinEach: words.coinEach }} />}
      onSave={onSave}
      onClose={onClose}
    >
      <LineField
        label="Name"
        keptIn="note"
        placeholder="The smuggler's strongbox"
        value={words.name}
        onChange={(event) => setWords({ ...words, name: event.target.value })}
        onRead={readName}
      />
      <PrizeFields draft={draft} onChange={setDraft} />
      {draft.coin.trim() !== '' && (
        <Checkbox
          checked={words.coinEach ?? false}
          onChange={({ target }) => setWords({ ...words, coinEach: target.checked || undefined })}
        >
          The coin is for each hero
        </Checkbox>
      )}
      <Field label="Note">
        <Input
          placeholder="For you alone: where it is, or what earns it"
          value={words.note}
          onChange={(event) => setWords({ ...words, note: event.target.value })}
        />
      </Field>
      <Checkbox
        checked={words.withheld}
        onChange={(event) => setWords({ ...words, withheld: event.target.checked })}
      >
        <span>
          Withheld on purpose <span className="text-soft">· the party is meant to go without</span>
        </span>
      </Checkbox>
    </DraftDialog>
  );
}
