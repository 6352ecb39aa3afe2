import { useEffect, useRef, useState } from 'react';
import type { CreatureList } from '@/lib/formats/creature-list';
import type { ImportReply, ImportRequest, WholePrep } from '@/lib/formats/import-request';
import type { Piece } from '@/lib/formats/import/plan';
import { api, ApiError } from '../api';
import { newRecordId, usePrepActions, usePrepSync } from '../prep';
import { useCampaign } from '../use-campaign';
import type { Material, Progress } from './messages';
import { planInWorker } from './plan-in-worker';
import { arrivalOf, importOf, type Arrival, type Preview } from './requests';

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
  accept(preview: Preview, pieces: Piece[]): Promise<boolean>;
  takeBack(arrival: Arrival): Promise<void>;
}

/** By campaign, so that the GM can go and look at what came in, and still take it back. */
const lastArrivals = new Map<string, Arrival>();

function restingStage(campaignId: string): Stage {
  const arrival = lastArrivals.get(campaignId);
  return arrival ? { name: 'done', arrival } : { name: 'choosing' };
}

export function useImport(): Importing {
  const { id: campaignId, api: base, ruleSet, settings, queue } = useCampaign();
  const { whenSaved } = usePrepActions();
  const syncPrep = usePrepSync();
  const [stage, setStage] = useState(() => restingStage(campaignId));
  const [problem, setProblem] = useState<string | null>(null);
  const [isWriting, setWriting] = useState(false);
  const reading = useRef<AbortController>(null);
  /** A request that got no answer may have been done, so sending it again keeps its id. */
  const unanswered = useRef<{ id: string; body: string }>(null);
  useEffect(() => () => reading.current?.abort(), []);

  function cancel(): void {
    reading.current?.abort();
    setProblem(null);
    setStage(restingStage(campaignId));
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
      const outcome = await planInWorker(
        { material, ruleSet, settings, records, heroNames, library },
        signal,
        (progress) => setStage({ name: 'reading', progress }),
      );
      if ('campaignZip' in outcome)
        return setStage({ name: 'campaign', file: outcome.campaignZip });
      const prep = new Map(records.map((record) => [record.id, record]));
      setStage({ name: 'previewing', preview: { plan: outcome.plan, prep, revision } });
    } catch (error) {
      if (signal.aborted) return;
      setStage(restingStage(campaignId));
      setProblem((error as Error).message);
    }
  }

  async function write(
    request: Omit<ImportRequest, 'id'>,
    refusedWords: (error: ApiError) => string,
  ): Promise<ImportReply | undefined> {
    const body = JSON.stringify([request.heroes, request.leavingHeroIds]);
    if (unanswered.current?.body !== body) unanswered.current = { id: newRecordId(), body };
    const { id } = unanswered.current;
    setProblem(null);
    setWriting(true);
    try {
      const reply = await api<ImportReply>(`${base}/imports`, { body: { id, ...request } });
      unanswered.current = null;
      syncPrep(reply.revision);
      queue.refresh().catch(() => undefined);
      return reply;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isRefusal = error.status >= 400 && error.status < 500;
      setProblem(isRefusal ? refusedWords(error) : `${error.message} Trying again is safe.`);
    } finally {
      setWriting(false);
    }
  }

  async function accept(preview: Preview, pieces: Piece[]): Promise<boolean> {
    const reply = await write(importOf(preview, pieces), ({ message, status }) => {
      const advice = status === 409 ? ' Drop it in again for a fresh preview.' : '';
      return `Nothing was imported. ${message}${advice}`;
    });
    if (!reply) return false;
    lastArrivals.set(campaignId, arrivalOf(preview, pieces, reply));
    setStage(restingStage(campaignId));
    return true;
  }

  async function takeBack({ takingBack }: Arrival): Promise<void> {
    await whenSaved();
    const reply = await write(takingBack, ({ message, status }) => {
      const advice = status === 409 ? ' Delete what you do not want from its own page.' : '';
      return `Nothing was taken back. ${message}${advice}`;
    });
    if (!reply) return;
    lastArrivals.delete(campaignId);
    setStage({ name: 'takenBack' });
  }

  return { stage, problem, isWriting, read, cancel, accept, takeBack };
}
