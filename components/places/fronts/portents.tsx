'use client';

import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { Row } from '@/components/prep/editing/row';
import { useEditing } from '@/components/prep/editing/use-editing';
import { Tick } from '@/components/ui/tick';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { hasComeToPass } from '@/lib/places/fronts/dangers';
import { changed } from '@/lib/prep/change';
import type { Danger } from '@/lib/prep/records/front';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { WordsInPlace } from '../roster/table/words-in-place';
import { useSiteSend } from '../roster/use-site-send';

const NEW_PORTENT = {
  key: 'text',
  label: 'New portent',
  value: '',
  example: 'The village well turns bitter',
} as const;

/** The signs that a danger is getting its way, in the order that they come. */
export function Portents({ section }: { section: Section }): ReactElement {
  const { site, state } = useDesk();
  const { edit } = usePrepActions();
  const send = useSiteSend();
  const [{ control, open }, opener] = useEditing();
  const { danger } = section;
  const { portents } = danger;

  function save(label: string, next: Danger['portents']): boolean {
    return edit(label, [changed(section, { danger: { ...danger, portents: next } })]);
  }

  function add(text: string): boolean {
    return text === '' || save('adding a portent', [...portents, { id: newRecordId(), text }]);
  }

  function line(portent: Danger['portents'][number], place: number): ReactElement {
    const { id, text } = portent;
    const isTicked = hasComeToPass(state, section, id);
    const others = portents.toSpliced(place, 1);
    const remove = (): boolean => save('deleting a portent', others);
    const rewrite = (typed: string): boolean =>
      save('editing a portent', portents.with(place, { id, text: typed }));
    const moveTo = (to: number): (() => boolean) | undefined =>
      portents[to] && (() => save('moving a portent', others.toSpliced(to, 0, portent)));
    const ids = { siteId: site.record.id, sectionId: section.id, portentId: id };
    return (
      <Row
        key={id}
        name={`portent ${place + 1}`}
        className="flex gap-2"
        actions={[
          { label: 'Move up', icon: ArrowUp, run: moveTo(place - 1) },
          { label: 'Move down', icon: ArrowDown, run: moveTo(place + 1) },
          { label: 'Delete', icon: Trash2, danger: true, run: remove },
        ]}
      >
        <Tick
          label={text}
          isTicked={isTicked}
          onClick={() => void send({ type: 'portent.tick', ...ids, isTicked: !isTicked })}
        />
        <WordsInPlace
          label={`portent ${place + 1}`}
          value={text}
          className="min-w-0 grow"
          onSave={(typed) => (typed ? rewrite(typed) : remove())}
        >
          <span className={isTicked ? 'text-faint line-through' : undefined}>{text}</span>
        </WordsInPlace>
      </Row>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-1">
      {portents.map(line)}
      {control ? (
        <InPlaceEditor {...control} fields={[NEW_PORTENT]} onSave={({ text }) => add(text)} />
      ) : (
        <div className="-my-0.5 -ml-1.5 flex">
          <AddButton ref={opener} onClick={() => open()}>
            Add a portent
          </AddButton>
        </div>
      )}
    </div>
  );
}
