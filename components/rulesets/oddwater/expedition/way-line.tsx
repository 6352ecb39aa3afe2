'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import { listOf } from '@/lib/engine/words';
import { isEndOf, locationIn } from '@/lib/rulesets/oddwater/atlas/book';
import { waysFrom } from '@/lib/rulesets/oddwater/expedition/ways';
import { requirementWords } from '../challenges/words';
import { barsOf, LineControls } from './line-controls';
import { Figures, LineFrame } from './line-frame';
import type { Line } from './use-line';
import { FinishRow, WayRow } from './way-row';

function Leads({ line: { book, location, interaction } }: { line: Line }): ReactElement {
  const isPassage = interaction.kind === 'passage';
  const ids = isPassage ? [interaction.to] : location.paths.map(({ to }) => to);
  const places = ids.flatMap((id) => locationIn(book, id)?.name ?? []);
  const ends = !isPassage && isEndOf(book, location) ? ['the end of the book'] : [];
  const needs = isPassage && requirementWords(interaction);
  return (
    <Figures>
      Leads to <span className="text-ink">{listOf([...places, ...ends]) || 'nowhere yet'}</span>
      {needs && ` · needs ${needs}`}
    </Figures>
  );
}

/** A passage, or the travel onward from a location. Either can be taken again and again. */
export function WayLine({ line }: { line: Line }): ReactElement {
  const table = useTable();
  const { book, location, interaction, outlook, progress, isPreview } = line;
  const standing = progress === 'done' && <Chip tone="green">Taken</Chip>;
  if (isPreview || outlook?.here.id !== location.id) {
    return (
      <LineFrame
        line={line}
        standing={standing}
        bars={barsOf(table, line)}
        controls={<LineControls line={line}>{null}</LineControls>}
      >
        <Leads line={line} />
      </LineFrame>
    );
  }

  const isPassage = interaction.kind === 'passage';
  const ways = waysFrom(outlook).filter(({ path, passage }) =>
    isPassage ? passage?.id === interaction.id : path,
  );
  return (
    <LineFrame line={line} standing={standing}>
      {ways.map((way, place) => (
        <WayRow key={place} outlook={outlook} way={way} />
      ))}
      {!isPassage && isEndOf(book, location) && <FinishRow outlook={outlook} />}
    </LineFrame>
  );
}
