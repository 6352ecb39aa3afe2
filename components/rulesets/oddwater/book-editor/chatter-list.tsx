'use client';

import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { TextToEdit } from '@/components/prep/editing/editable';
import { Row } from '@/components/prep/editing/row';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { newRecordId } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import { at, putIn, takeOut } from '@/lib/rulesets/oddwater/atlas/edits';
import {
  chatterSchema,
  MAX_CHATTER_LINES,
  MAX_PASSIVES,
  type Chatter,
} from '@/lib/rulesets/oddwater/atlas/location';
import { RECRUIT_IDS, recruitCalled } from '@/lib/rulesets/oddwater/heroes';
import { Rows, Suggesting } from '../challenges/editor/parts';
import { Section } from './section';
import type { LocationProps } from './use-desk';

const blankLine = (): Chatter['lines'][number] => ({ text: '', hero: '' });

function ChatterDialog(props: LocationProps & { chatter: Chatter; onClose(): void }): ReactElement {
  const [{ desk, location, chatter }] = useState(props);
  const [lines, setLines] = useState(chatter.lines);
  const heroes = [...useTable().state.party.heroes, ...RECRUIT_IDS.map(recruitCalled)];
  return (
    <DraftDialog
      noun="chatter"
      isNew={!location.chatter.includes(chatter)}
      draft={{ ...chatter, lines }}
      schema={chatterSchema}
      placeOf={([, place]) => (typeof place === 'number' ? `Line ${place + 1}` : undefined)}
      onSave={(saved) =>
        desk.change(
          `writing chatter at ${location.name}`,
          at(location.id, (here) => putIn(here.chatter, saved)),
        )
      }
      onClose={props.onClose}
    >
      <p className="text-soft">
        The heroes speak it in turn as they arrive, once in a run. A line that names a hero is
        theirs alone, and goes unsaid without them.
      </p>
      <Rows
        noun="Line"
        addLabel="Add a reply"
        blank={blankLine}
        fewest={1}
        most={MAX_CHATTER_LINES}
        value={lines}
        onChange={setLines}
      >
        {({ value: line, onChange }) => (
          <>
            <Suggesting
              aria-label="What is said"
              placeholder="Was that door open a moment ago?"
              value={line.text}
              onChange={(text) => onChange({ ...line, text })}
              className="grow"
            />
            <Suggesting
              aria-label="Who says it"
              placeholder="Whoever is next"
              names={heroes.map(({ name }) => name)}
              value={line.hero}
              onChange={(hero) => onChange({ ...line, hero })}
              className="w-40"
            />
          </>
        )}
      </Rows>
    </DraftDialog>
  );
}

export function ChatterList({ desk, location }: LocationProps): ReactElement {
  const [opened, setOpened] = useState<Chatter>();
  const add = (
    <AddButton onClick={() => setOpened({ id: newRecordId(), lines: [blankLine()] })}>
      Add chatter
    </AddButton>
  );
  const remove = (id: string): boolean =>
    desk.change(
      `removing chatter at ${location.name}`,
      at(location.id, (here) => takeOut(here.chatter, id)),
    );

  return (
    <Section title="Chatter" tools={location.chatter.length < MAX_PASSIVES && add}>
      {location.chatter.map((chatter, place) => (
        <Row
          key={chatter.id}
          name={`chatter ${place + 1}`}
          actions={[{ label: 'Remove', icon: Trash2, danger: true, run: () => remove(chatter.id) }]}
          className="mb-1"
        >
          <TextToEdit
            label={`Edit chatter ${place + 1}`}
            opener={null}
            open={() => setOpened(chatter)}
          >
            {chatter.lines.map(({ text, hero }, line) => (
              <p key={line} className="font-spoken">
                {hero && <b className="font-sans">{hero}: </b>}“{text}”
              </p>
            ))}
          </TextToEdit>
        </Row>
      ))}
      {opened && (
        <ChatterDialog
          desk={desk}
          location={location}
          chatter={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Section>
  );
}
