import { useEffect, useRef, useState } from 'react';
import type { CreatureList } from '@/lib/formats/creature-list';
import type { WholePrep } from '@/lib/formats/import-request';
import type { Piece } from '@/lib/formats/import/plan';
import { api } from '../api';
import { usePrepActions, usePrepSync } from '../prep';
import { useStore } from '../store';
import { useCampaign } from '../use-campaign';
import type { Material, Progress } from './messages';
import { planInWorker } from './plan-in-worker';
import type { Arrival, Preview } from './requests';
import { lastImports, problemOf, WrittenImport, type LastImport } from './written-import';

export type Stage =
  | { name: 'choosing' }
  | { name: 'reading'; progress?: Progress }
  | { name: 'previewing'; preview: Preview }
  | { name: 'campaign'; file: File }
  | { name: 'done'; arrival: Arrival }
  | { name: 'takenBack' };

export interface Importing {
  stage: Stage;
  problem: string | null;
  isWriting: boolean;
  read(material: Material | Promise<Material>): Promise<void>;
  cancel(): void;
  /** `name` reads on from "Undo importing". */
  accept(preview: Preview, pieces: Piece[], name: string): Promise<boolean>;
  takeBack(): Promise<void>;
}

function restingStage(last: LastImport | undefined): Stage {
  if (!last) return { name: 'choosing' };
  return last.arrival ? { name: 'done', arrival: last.arrival } : { name: 'takenBack' };
}

/** `blankId` is a session with nothing in it, whose place an adventure is to take. */
export function useImport(blankId?: string): Importing {
  const { id: campaignId, api: base, ruleSet, settings, queue } = useCampaign();
  const { whenSaved } = usePrepActions();
  const syncPrep = usePrepSync();
  const last = useStore(lastImports)[campaignId];
  const [busyStage, setStage] = useState<Stage | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isWriting, setWriting] = useState(false);
  const reading = useRef<AbortController>(null);
  useEffect(() => () => reading.current?.abort(), []);

  function cancel(): void {
    reading.current?.abort();
    setProblem(null);
    setStage(null);
  }

  async function read(coming: Material | Promise<Material>): Promise<void> {
    cancel();
    const { signal } = (reading.current = new AbortController());
    setStage({ name: 'reading' });
    try {
      const [material] = await Promise.all([coming, whenSaved()]);
      if (material.length === 0) throw new Error('There is nothing in that to read.');
      const [{ revision, records }, { creatures: library }] = await Promise.all([
        api<WholePrep>(`${base}/prep/whole`, { signal }),
        api<CreatureList>(`${base}/creatures`, { signal }),
        // The last import's heroes may not have reached this tab yet.
        queue.refresh(),
      ]);
      const heroes = queue.copy.get()?.table.state.party.heroes ?? [];
      const heroNames = heroes.map(({ name }) => name);
      const staying = records.filter(({ id }) => id !== blankId);
      const outcome = await planInWorker(
        { material, ruleSet, settings, records: staying, heroNames, library },
        signal,
        (progress) => setStage({ name: 'reading', progress }),
      );
      if ('campaignZip' in outcome)
        return setStage({ name: 'campaign', file: outcome.campaignZip });
      const prep = new Map(records.map((record) => [record.id, record]));
      setStage({ name: 'previewing', preview: { plan: outcome.plan, prep, revision, blankId } });
    } catch (error) {
      if (signal.aborted) return;
      setStage(null);
      setProblem((error as Error).message);
    }
  }

  async function write(deed: 'bring' | 'takeBack', work: () => Promise<void>): Promise<boolean> {
    setProblem(null);
    setWriting(true);
    try {
      await work();
      setStage(null);
      return true;
    } catch (error) {
      setProblem(problemOf(error, deed));
      return false;
    } finally {
      setWriting(false);
    }
  }

  function catchUp(revision: number): Promise<unknown> {
    syncPrep(revision);
    return queue.refresh();
  }

  function accept(preview: Preview, pieces: Piece[], name: string): Promise<boolean> {
    const line = { campaignId, base, whenSaved, catchUp };
    return write('bring', () => new WrittenImport(line, preview, pieces, name).accept());
  }

  async function takeBack(): Promise<void> {
    if (last) await write('takeBack', () => last.written.withdraw());
  }

  const stage = busyStage ?? restingStage(last);
  return { stage, problem, isWriting, read, cancel, accept, takeBack };
}
