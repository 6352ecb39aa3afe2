'use client';

import { ArrowLeftRight } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { usePrepActions } from '@/lib/client/prep';
import { isMutual, otherEnd, retie, TIE_VERBS, type Bond } from '@/lib/prep/npcs/standing';
import { TIES, type Npc, type Tie } from '@/lib/prep/records/npc';
import type { EditorControl } from '../../editing/in-place-editor';

interface TieEditorProps extends EditorControl {
  npc: Npc;
  others: readonly Npc[];
  /** Left out for a new tie. */
  bond?: Bond;
}

/** A tie is edited as the sentence that it will read as. */
export function TieEditor({ npc, others, bond, onClose }: TieEditorProps): ReactElement {
  const { edit } = usePrepActions();
  const [tie, setTie] = useState<Tie>(bond?.tie ?? 'ally');
  const [otherId, setOtherId] = useState(bond ? otherEnd(bond, npc.id).id : '');
  const [isTurned, setIsTurned] = useState(bond?.to.id === npc.id);
  const other = others.find(({ id }) => id === otherId);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!other) return;
    const next = isTurned ? { from: other, to: npc, tie } : { from: npc, to: other, tie };
    if (edit(`the tie with ${other.name}`, retie(bond ?? null, next))) onClose('entered');
  }

  const self = (
    <b key="self" className="max-w-48 truncate">
      {npc.name}
    </b>
  );
  const verb = (
    <Select
      key="verb"
      autoFocus
      aria-label="Tie"
      value={tie}
      onChange={({ target }) => setTie(target.value as Tie)}
    >
      {TIES.map((each) => (
        <option key={each} value={each}>
          {TIE_VERBS[each]}
        </option>
      ))}
    </Select>
  );
  const whom = (
    <Select
      key="whom"
      required
      aria-label="The other NPC"
      value={other?.id ?? ''}
      onChange={({ target }) => setOtherId(target.value)}
      className="max-w-48"
    >
      <option value="">Choose someone…</option>
      {others.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );

  return (
    <form
      aria-label={bond ? 'Change the tie' : 'New tie'}
      onSubmit={submit}
      onKeyDown={({ key }) => key === 'Escape' && onClose('escaped')}
      className="card my-1 flex flex-wrap items-center gap-2"
    >
      {isTurned ? [whom, verb, self] : [self, verb, whom]}
      {!isMutual(tie) && (
        <IconButton
          icon={ArrowLeftRight}
          label="The other way round"
          onClick={() => setIsTurned(!isTurned)}
        />
      )}
      <span className="ml-auto flex gap-1">
        <Button tone="quiet" onClick={() => onClose('escaped')}>
          Cancel
        </Button>
        <Button type="submit" tone="go">
          Save
        </Button>
      </span>
    </form>
  );
}
