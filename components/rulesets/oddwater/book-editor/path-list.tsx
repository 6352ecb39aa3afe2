'use client';

import { ArrowRight, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { EditableRow } from '@/components/prep/editing/editable-row';
import { InPlaceEditor, type EditorControl } from '@/components/prep/editing/in-place-editor';
import { Chip } from '@/components/ui/chip';
import { Checkbox } from '@/components/ui/field';
import { Menu, MenuItem } from '@/components/ui/menu';
import { listOf } from '@/lib/engine/words';
import { isEndOf, locationIn } from '@/lib/rulesets/oddwater/atlas/book';
import { at } from '@/lib/rulesets/oddwater/atlas/edits';
import { addPath } from '@/lib/rulesets/oddwater/atlas/edits-of-the-map';
import { linksIn } from '@/lib/rulesets/oddwater/atlas/links';
import type { Location, Path } from '@/lib/rulesets/oddwater/atlas/location';
import { Section } from './section';
import type { LocationProps } from './use-desk';

type PathProps = LocationProps & { path: Path; place: number };

/** The locations that have no path from here yet, and the one that `path` leads to. */
function destinations({ desk, location }: LocationProps, path?: Path): Location[] {
  return desk.book.locations.filter(
    ({ id }) =>
      id !== location.id && location.paths.every((each) => each === path || each.to !== id),
  );
}

function yesOrNo(no: string, yes: string): { value: string; label: string }[] {
  return [
    { value: 'false', label: no },
    { value: 'true', label: yes },
  ];
}

function PathEditor(props: PathProps & { control: EditorControl }): ReactElement {
  const { desk, location, path, place, control } = props;
  const places = destinations(props, path).map(({ id, name }) => ({ value: id, label: name }));
  const isLost = places.every(({ value }) => value !== path.to);
  return (
    <InPlaceEditor
      {...control}
      className="grid-cols-2"
      fields={[
        {
          key: 'to',
          label: 'Leads to',
          value: path.to,
          choices: isLost ? [{ value: path.to, label: 'Nowhere' }, ...places] : places,
        },
        { key: 'name', label: 'Called', value: path.name, example: 'The low road' },
        {
          key: 'isExclusive',
          label: 'Taking it',
          value: String(path.isExclusive),
          choices: yesOrNo('Closes nothing', 'Closes the other exclusive paths'),
        },
        {
          key: 'isOneWay',
          label: 'The way back',
          value: String(path.isOneWay),
          choices: yesOrNo('Stays open', 'None: it is one-way'),
        },
      ]}
      onSave={({ to, name, isExclusive, isOneWay }) => {
        const edited = {
          to,
          name,
          isExclusive: isExclusive === 'true',
          isOneWay: isOneWay === 'true',
        };
        return desk.change(
          'editing a path',
          at(location.id, ({ paths }) => (paths[place] = edited)),
        );
      }}
    />
  );
}

function PathRow(props: PathProps): ReactElement {
  const { desk, location, path, place } = props;
  const there = locationIn(desk.book, path.to)?.name ?? 'a location that is gone';
  const words = `the path to ${there}`;
  const remove = (): boolean =>
    desk.change(
      `removing ${words}`,
      at(location.id, ({ paths }) => paths.splice(place, 1)),
    );
  return (
    <EditableRow
      name={words}
      actions={[{ label: 'Remove', icon: Trash2, danger: true, run: remove }]}
      editor={(control) => <PathEditor {...props} control={control} />}
    >
      <p className="flex flex-wrap items-center gap-x-2 py-0.5">
        <ArrowRight aria-hidden size={14} className="text-faint" />
        <b>{there}</b>
        <span className="text-soft empty:hidden">{path.name}</span>
        {path.isExclusive && (
          <Chip title="Taking it closes the other exclusive paths">exclusive</Chip>
        )}
        {path.isOneWay && <Chip>one-way</Chip>}
      </p>
    </EditableRow>
  );
}

export function PathList(props: LocationProps): ReactElement {
  const { desk, location } = props;
  const { book, change } = desk;
  const { id, paths } = location;
  const unjoined = destinations(props);
  const inward = linksIn(book).filter(({ to }) => to === location);
  const cameFrom = listOf([...new Set(inward.map(({ from }) => from))].map(({ name }) => name));

  function setFork(isExclusive: boolean): void {
    change(
      'changing a fork',
      at(id, (here) => here.paths.forEach((path) => (path.isExclusive = isExclusive))),
    );
  }

  const tools = (
    <>
      {paths.length > 1 && (
        <Checkbox
          checked={paths.every(({ isExclusive }) => isExclusive)}
          onChange={({ target }) => setFork(target.checked)}
          className="text-soft text-[13px]"
        >
          They can take only one
        </Checkbox>
      )}
      {unjoined.length > 0 && (
        <Menu trigger={<AddButton>Add a path</AddButton>}>
          <div className="max-h-[50vh] max-w-sm overflow-y-auto wrap-anywhere">
            {unjoined.map((to) => (
              <MenuItem
                key={to.id}
                onSelect={() =>
                  change(
                    `adding a path to ${to.name}`,
                    at(id, (here, draft) => addPath(draft, here, to.id)),
                  )
                }
              >
                To {to.name}
              </MenuItem>
            ))}
          </div>
        </Menu>
      )}
    </>
  );
  return (
    <Section title="Paths onward" tools={tools}>
      {paths.map((path, place) => (
        <PathRow key={place} {...props} path={path} place={place} />
      ))}
      <p className="text-faint text-[13px] wrap-anywhere empty:hidden">
        {paths.length === 0 &&
          (isEndOf(book, location) ? 'None: the book ends here. ' : 'None yet. ')}
        {cameFrom && `Reached from ${cameFrom}.`}
      </p>
    </Section>
  );
}
