// From starting the process to its first answer, for Tablewright and for Next alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { assetPath } from '@/lib/server/package-root';
import { LAUNCHER } from '../harness/app';
import { endProcess, isRunning } from '../harness/end-process';
import { freePort } from '../harness/free-port';
import { toolScript } from '../set-up/child.mjs';
import { interleave, median, printTimes } from './interleave';
import { SAMPLES } from './sample-fight';
import type { Scoreboard } from './scoreboard';
import type { Stage } from './stage';

const ROUNDS = { rounds: 11, warmUp: 1 };
const POLL_MS = 10;
const NEXT = toolScript('next');

async function statusAt(port: number): Promise<number | undefined> {
  const answer = await fetch(`http://127.0.0.1:${port}/api/health`).catch(() => undefined);
  await answer?.arrayBuffer();
  return answer?.status;
}

async function timeStart(stage: Stage, args: string[], status: number): Promise<number> {
  const port = await freePort();
  const started = performance.now();
  const server = stage.runNode([...args, '--port', String(port)], { NEXT_TELEMETRY_DISABLED: '1' });
  let answered = await statusAt(port);
  for (; answered === undefined && isRunning(server); answered = await statusAt(port)) {
    await sleep(POLL_MS);
  }
  const time = performance.now() - started;
  await endProcess(server, 'SIGTERM');
  if (answered !== status) throw new Error(`${args[0]} answered ${answered}, and not ${status}.`);
  return time;
}

export async function timeLaunch(stage: Stage, board: Scoreboard): Promise<void> {
  const { app } = await stage.newCampaign({ sample: SAMPLES[0] });
  await app.stop();
  const starts = {
    // With no launcher to open a database, the same route answers with an error.
    next: () => timeStart(stage, [NEXT, 'start', assetPath(), '--hostname', '127.0.0.1'], 500),
    ours: () => timeStart(stage, [LAUNCHER, '--host', '127.0.0.1', '--data', app.dataFolder], 200),
  };
  const { next, ours } = await interleave(starts, ROUNDS);
  printTimes('next start', next);
  printTimes('Tablewright', ours);
  board.addRatio('Launch to healthy, to next start', {
    milliseconds: median(ours),
    against: median(next),
    most: 2,
  });
}
