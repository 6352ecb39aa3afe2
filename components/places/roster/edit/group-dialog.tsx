'use client';

import { useState, type ReactElement } from 'react';
import { OutlookRow } from '@/components/prep/fights/difficulty-chip';
import { RosterFields } from '@/components/prep/fights/roster-fields';
import { SentenceInput } from '@/components/prep/fights/sentence-input';
import { readRosterLine } from '@/components/prep/fights/typed-roster';
import { useOutlook } from '@/components/prep/fights/use-outlook';
import { usePanels } from '@/components/rulesets/use-panels';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { Checkbox, Field } from '@/components/ui/field';
import { LineField } from '@/components/ui/line-field';
import { newRecordId } from '@/lib/client/prep';
import { useCreatureList } from '@/lib/client/use-library';
import { pluralOf } from '@/lib/engine/plurals';
import { groupSchema, type Group } from '@/lib/prep/records/group';
import { noteWith, type Unplaced } from '@/lib/prep/typed/unplaced';
import { useDesk } from '../../desk';
import { PostFields } from './post-fields';

function blankGroup(siteId: string, roomId: string | undefined): Group {
  const fields = { kind: 'group', id: newRecordId(), siteId, roomId, name: '?' };
  return { ...groupSchema.parse(fields), name: '' };
}

function placeOf([field, index]: readonly PropertyKey[]): string | undefined {
  return field === 'members' && typeof index === 'number' ? `Line ${index + 1}` : undefined;
}

/** A group left without a label goes by its first members. */
function useUsualName({ members: [line] }: Group): string {
  const creature = useCreatureList()?.creatures.find(({ id }) => id === line?.creatureId);
  const name = line?.name || creature?.name;
  if (!line || !name) return '';
  return line.count.trim() === '1' ? name : pluralOf(name);
}

export type GroupPart = 'members' | 'post' | 'other post';

export interface GroupDialogProps {
  group?: Group;
  /** What the GM clicked, which takes the focus. */
  opensAt?: GroupPart;
  /** Where a new one starts. */
  roomId?: string;
  /** What a new one has in place of the usual. */
  startsAs?: Partial<Group>;
  /** False refuses, and keeps the dialog open. */
  onSave(group: Group): boolean | void;
  onClose(): void;
}

/** It saves nothing itself, so it serves for a group that is not in the prep too. */
export function GroupDialog(props: GroupDialogProps): ReactElement {
  const { group, opensAt, roomId, startsAs, onSave, onClose } = props;
  const { record: site } = useDesk().site;
  const { ratesFights } = usePanels().ways;
  const [draft, setDraft] = useState(
    () => group ?? { ...blankGroup(site.id, roomId), ...startsAs },
  );
  const { partySize, outlooks } = useOutlook({ roster: draft.members, waves: [] });
  const usualName = useUsualName(draft);
  const { second, mobility, routeIds } = draft;
  const change = (fields: Partial<Group>): void => setDraft({ ...draft, ...fields });
  const creatures = useCreatureList()?.creatures ?? [];

  function readLabel(): Unplaced[] | undefined {
    const read = !group && draft.members.length === 0 && readRosterLine(draft.name, creatures);
    if (!read) return undefined;
    change({ name: read.name, members: read.roster, note: noteWith(draft.note, read.unplaced) });
    return read.unplaced;
  }

  return (
    <DraftDialog
      noun="group"
      isNew={!group}
      draft={{ ...draft, name: draft.name.trim() || usualName }}
      schema={groupSchema}
      placeOf={placeOf}
      summary={ratesFights && draft.members.length > 0 && <OutlookRow outlooks={outlooks} />}
      onSave={onSave}
      onClose={onClose}
    >
      <LineField
        label="Label"
        keptIn="notes"
        placeholder={usualName || 'Gate guards'}
        maxLength={200}
        value={draft.name}
        onChange={({ target }) => change({ name: target.value })}
        onRead={readLabel}
      />
      <div className="grid grid-cols-1 gap-1">
        <h3 className="label">Members</h3>
        <RosterFields
          roster={draft.members}
          partySize={partySize}
          searchLabel="Add a creature"
          onChange={(members) => change({ members })}
        />
      </div>
      <PostFields autoFocus={opensAt === 'post'} post={draft} onChange={change} />
      <Field label="Notes">
        <SentenceInput
          placeholder="What they are doing, what they carry, and whom they run to"
          value={draft.note}
          onChange={({ target }) => change({ note: target.value })}
        />
      </Field>
      <Checkbox
        checked={draft.isSpecial}
        onChange={({ target }) => change({ isSpecial: target.checked })}
      >
        One of a kind: stocking never rolls these creatures
      </Checkbox>
      {site.secondRoster && (
        <div role="group" aria-label={site.secondRoster} className="grid gap-2 border-t pt-3">
          <Checkbox
            autoFocus={opensAt === 'other post'}
            checked={second !== null}
            onChange={({ target }) =>
              change({
                second: target.checked ? { roomId: draft.roomId, mobility, routeIds } : null,
              })
            }
          >
            It has another post, or is absent, under “{site.secondRoster}”
          </Checkbox>
          {second && (
            <PostFields
              post={second}
              onChange={(fields) => change({ second: { ...second, ...fields } })}
            />
          )}
        </div>
      )}
    </DraftDialog>
  );
}
