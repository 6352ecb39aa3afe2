'use client';

import { useCallback, useState, type ReactElement } from 'react';
import { useAtHand } from '@/components/prep/page/at-hand';
import { sameName } from '@/lib/engine/words';
import { canMove, movePart, withHeading } from '@/lib/places/key/entry-edits';
import { isLong, termsByPart, type Glossary } from '@/lib/places/key/named';
import { everyPartOf, PARTS, type EntryPart } from '@/lib/places/key/parts';
import type { Room } from '@/lib/prep/records/room';
import { RoomHoards } from '../hoards/room-hoards';
import { AddPart } from './add-part';
import { PartView } from './entry-part';
import { NewBox, NewFeature } from './part-forms';
import type { PartMoves } from './part-grip';
import { TermCard } from './term-card';
import { useRewrite } from './use-rewrite';

/** These start from a few fields, so that nobody has to build a box or a nested list by hand. */
const FORMS = new Map<string, typeof NewBox>([
  [PARTS.box, NewBox],
  [PARTS.features, NewFeature],
]);

const keyOf = ({ name, nth }: EntryPart): string => `${nth} ${name.toLowerCase()}`;

export function EntryParts({ room, glossary }: { room: Room; glossary: Glossary }): ReactElement {
  const rewrite = useRewrite(room.id);
  const present = new Set(useAtHand().map(({ id }) => id));
  const [adding, setAdding] = useState<string>();
  const [drag, setDrag] = useState<{ from: number; over: number }>();
  const stopAdding = useCallback(() => setAdding(undefined), []);

  const stored = everyPartOf(room);
  const terms = termsByPart(stored, glossary);
  // A deleted record's line stays in the Markdown, so that undo can bring it back.
  const written = stored.filter(({ blocks }) =>
    blocks.some((block) => block.type !== 'placed' || present.has(block.id)),
  );
  const movable = written.filter(canMove);
  // A heading is not saved until there is something under it.
  const shown = adding ? everyPartOf({ markdown: withHeading(room.markdown, adding) }) : stored;

  function movesOf(part: EntryPart): PartMoves {
    const place = movable.indexOf(part);
    const moveTo = (other: EntryPart | undefined): (() => void) | undefined =>
      place < 0 || !other || other === part
        ? undefined
        : () => rewrite(`moving ${part.name}`, (text) => movePart(text, part, other));
    return {
      up: moveTo(movable[place - 1]),
      down: moveTo(movable[place + 1]),
      dragOver: (over) => setDrag(over === null ? undefined : { from: part.start, over }),
      drop: (start) => moveTo(movable.find((other) => other.start === start))?.(),
    };
  }

  function landingAt({ start }: EntryPart): 'above' | 'below' | undefined {
    if (drag?.over !== start || drag.from === start) return undefined;
    return drag.from < start ? 'below' : 'above';
  }

  return (
    <>
      {shown.map((one) => {
        const part = stored.find((other) => keyOf(other) === keyOf(one)) ?? one;
        const isAdded = adding !== undefined && part.nth === 0 && sameName(part.name, adding);
        const Form = isAdded ? FORMS.get(adding) : undefined;
        const rules = terms[stored.indexOf(part)]?.filter((term) => !isLong(term));
        return (
          <PartView
            key={keyOf(part)}
            room={room}
            part={part}
            isEmpty={!written.includes(part)}
            adding={isAdded ? (Form ? 'form' : 'text') : undefined}
            moves={movesOf(part)}
            landing={landingAt(part)}
            onDone={stopAdding}
          >
            {Form && <Form roomId={room.id} onClose={stopAdding} />}
            {rules?.map((term) => (
              <TermCard key={term.key} term={term} />
            ))}
          </PartView>
        );
      })}
      <RoomHoards room={room} />
      <AddPart
        room={room}
        written={[...written.map(({ name }) => name), ...(adding ? [adding] : [])]}
        onAdd={setAdding}
      />
    </>
  );
}
