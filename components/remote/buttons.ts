import * as z from 'zod';
import { Preference } from '@/lib/client/preference';

export const JOBS = {
  next: 'Next turn',
  back: 'Take the turn back',
  curtain: 'Drop or lift the curtain',
};

export type Job = keyof typeof JOBS;

/** A presenter remote is a keyboard with a few keys. */
export type Press = { key: string } | { pad: number };

const buttonsSchema = z.object({ key: z.string().nullable(), pad: z.int().nullable() });

export type Buttons = Record<Job, z.infer<typeof buttonsSchema>>;

/** What most presenters send, and a gamepad's A, B and Y. */
export const USUAL_BUTTONS: Buttons = {
  next: { key: 'PageDown', pad: 0 },
  back: { key: 'PageUp', pad: 1 },
  curtain: { key: '.', pad: 3 },
};

export const remotePreference = new Preference(
  'tablewright.remote',
  z.object({
    isOn: z.boolean(),
    buttons: z.object({ next: buttonsSchema, back: buttonsSchema, curtain: buttonsSchema }),
  }),
  { isOn: false, buttons: USUAL_BUTTONS },
);

export const EVERY_JOB = Object.keys(JOBS) as Job[];

export function jobOf(buttons: Buttons, press: Press): Job | undefined {
  return EVERY_JOB.find((job) =>
    'key' in press ? buttons[job].key === press.key : buttons[job].pad === press.pad,
  );
}

/** A button has one job, so it leaves the one that it had. */
export function withButton(buttons: Buttons, job: Job, press: Press): Buttons {
  const changed = { ...buttons };
  const had = jobOf(buttons, press);
  if (had) changed[had] = { ...buttons[had], ['key' in press ? 'key' : 'pad']: null };
  changed[job] = { ...changed[job], ...press };
  return changed;
}
