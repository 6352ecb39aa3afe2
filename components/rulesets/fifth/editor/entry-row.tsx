import { ArrowDown, ArrowUp, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { TextToEdit } from '@/components/prep/editing/editable';
import { useEditing } from '@/components/prep/editing/use-editing';
import { IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { notify } from '@/lib/client/notices';
import { isReworded, type Wording } from '@/lib/rulesets/fifth/reskin/entries';
import { moved, putBack, removed, reworded } from '@/lib/rulesets/fifth/reskin/entry-edits';
import { useBlock } from './editing';
import { EntryEditor } from './entry-editor';
import { Understood } from './understood';
import type { EntryEdit, ListedEntry } from './use-entries';

interface EntryRowProps {
  listed: ListedEntry;
  /** One just added opens its editor. One just renamed is drawn afresh, and takes focus back. */
  arrival?: 'added' | 'renamed';
  onRenamed(name: string): void;
}

export function EntryRow({ listed, arrival, onRenamed }: EntryRowProps): ReactElement {
  const { entry, action, read, edit } = listed;
  const [{ control, open }, opener] = useEditing();
  const arrive = useEffectEvent(() => {
    if (arrival === 'added') open();
    else if (arrival && document.activeElement === document.body) opener.current?.focus();
  });
  useEffect(() => arrive(), [arrival]);

  function save(wording: Wording): string | null {
    return edit('editing', (all, place) => {
      const edited = reworded(all, place, wording);
      onRenamed(edited[place]?.name ?? '');
      return edited;
    });
  }

  function onEdit(verb: string, change: EntryEdit): void {
    const problem = edit(verb, change);
    if (problem) notify(problem);
  }

  const { isReskin } = useBlock();
  const { name, text, base } = entry;
  const putBackButton = (
    <IconButton
      icon={Undo2}
      label={`Put back ${base?.name ?? name}`}
      onClick={() => onEdit('putting back', putBack)}
    />
  );

  if (!action) {
    return (
      <div className="text-faint flex items-center gap-2">
        <s className="min-w-0 wrap-anywhere">{name}</s>
        <Chip>Removed</Chip>
        {putBackButton}
      </div>
    );
  }

  if (control) return <EntryEditor {...control} wording={entry} read={read} onSave={save} />;

  const mark = base ? isReworded(entry) && 'Changed' : isReskin && 'Added';
  return (
    <div className="group/entry">
      <TextToEdit label={`Edit ${name}`} opener={opener} open={open}>
        <p className="text-soft whitespace-pre-line">
          <b className="text-ink">{name}.</b> {text} {mark && <Chip tone="amber">{mark}</Chip>}
        </p>
      </TextToEdit>
      <div className="flex items-start gap-2">
        <Understood action={action} />
        <div className="flex opacity-0 *:h-6! group-focus-within/entry:opacity-100 group-hover/entry:opacity-100 pointer-coarse:opacity-100 mt-0.5">
          {isReworded(entry) && putBackButton}
          <IconButton
            icon={ArrowUp}
            label={`Move ${name} up`}
            onClick={() => onEdit('moving', (all, place) => moved(all, place, -1))}
          />
          <IconButton
            icon={ArrowDown}
            label={`Move ${name} down`}
            onClick={() => onEdit('moving', (all, place) => moved(all, place, 1))}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${name}`}
            onClick={() => onEdit('removing', removed)}
          />
        </div>
      </div>
    </div>
  );
}
