'use client';

import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { useLedgerFights } from '@/lib/client/use-ledger';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import { whoIsHere } from '@/lib/engine/state/party';
import type { Night, TableState } from '@/lib/engine/state/table-state';
import { Part } from './part';

export function nightOf({ nights }: TableState, sessionId: string): Night | undefined {
  return nights.played.find((night) => night.sessionId === sessionId);
}

function withTick(ids: string[], id: string, isTicked: boolean): string[] {
  const others = ids.filter((other) => other !== id);
  return isTicked ? [...others, id] : others;
}

export function Attendance({ sessionId }: { sessionId: string }): ReactElement {
  const { state } = useTable();
  const send = useSend();
  const [ticked, setTicked] = useState<string[]>();
  const night = nightOf(state, sessionId);
  const isOver = Boolean(night?.endedAt);
  const came = night?.came ?? [];
  const { heroes } = state.party;

  // Someone who fell before the session was started is no longer here, and still came.
  const fights = useLedgerFights({ sessionId }).rows ?? [];
  const fought = heroes.filter(({ id }) =>
    fights.some(({ body }) => body.heroes.some((hero) => hero.id === id)),
  );
  const likely = isOver ? [] : [...whoIsHere(state.party), ...fought];
  const recorded = [...came, ...likely].map(({ id }) => id);
  const cameIds = ticked ?? [...new Set(recorded)];
  const departed = came.filter(({ id }) => !heroes.some((hero) => hero.id === id));

  async function tick(heroId: string, isTicked: boolean): Promise<void> {
    const next = withTick(cameIds, heroId, isTicked);
    setTicked(next);
    // Recording who came also ends the night, so until then the ticks wait for the button.
    if (!isOver) return;
    await send((table: Table): Command => {
      const stored = nightOf(table.state, sessionId)?.came.map(({ id }) => id) ?? [];
      return { type: 'session.end', sessionId, cameIds: withTick(stored, heroId, isTicked) };
    });
    setTicked((latest) => (latest === next ? undefined : latest));
  }

  async function end(): Promise<void> {
    const { ok } = await send({ type: 'session.end', sessionId, cameIds });
    if (ok) setTicked(undefined);
  }

  const endButton = (
    <Button tone="go" onClick={end}>
      {night ? 'End session' : 'Mark as played'}
    </Button>
  );
  return (
    <Part title="Who came" aside={!isOver && endButton}>
      <div className="flex flex-wrap gap-x-5 gap-y-0.5">
        {[...heroes, ...departed].map(({ id, name }) => (
          <Checkbox
            key={id}
            checked={cameIds.includes(id)}
            onChange={(event) => tick(id, event.target.checked)}
          >
            <span className="wrap-anywhere">{name}</span>
          </Checkbox>
        ))}
        {heroes.length + departed.length === 0 && (
          <p className="text-faint">The party has no heroes yet.</p>
        )}
      </div>
      {!night && (
        <p className="text-soft mt-1.5 text-[13px]">
          Played on paper, or never started? Tick who came and mark it as played. Rewards then go to
          them.
        </p>
      )}
    </Part>
  );
}
