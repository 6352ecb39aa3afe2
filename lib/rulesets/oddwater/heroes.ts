import * as z from 'zod';
import heroes from '@/content/oddwater/heroes.json';
import { idSchema, lineSchema, nameSchema } from '@/lib/prep/records/fields';
import { heroSheetSchema } from './hero';

const readyHeroSchema = z
  .object({ id: idSchema, name: nameSchema, text: lineSchema, sheet: heroSheetSchema })
  .transform((hero) => ({ ...hero, sheet: { ...hero.sheet, origin: hero.id } }));

export type ReadyHero = z.infer<typeof readyHeroSchema>;

const ready = z
  .object({ starting: z.array(readyHeroSchema), recruits: z.array(readyHeroSchema) })
  .parse(heroes);

/** The first four are the usual Company, which the creatures are tuned against. */
export const STARTING_HEROES: readonly ReadyHero[] = ready.starting;

export const RECRUIT_IDS = ['xov', 'juniper', 'holga', 'kobol'] as const;

export type RecruitId = (typeof RECRUIT_IDS)[number];

/** The guide's own terms. The sheets are ours. */
export const RECRUIT_TERMS: Record<RecruitId, { level: number; catchesUp: boolean; when: string }> =
  {
    xov: { level: 3, catchesUp: false, when: 'On finishing book 1' },
    juniper: { level: 4, catchesUp: true, when: 'After the conversation in the Holding Rooms' },
    holga: { level: 5, catchesUp: true, when: 'After the conversation in her kitchen' },
    kobol: { level: 6, catchesUp: true, when: 'After the conversation in Town Hall Square' },
  };

export function recruitCalled(id: RecruitId): ReadyHero {
  const recruit = ready.recruits.find((each) => each.id === id);
  if (!recruit) throw new Error(`The heroes' file lacks the recruit "${id}".`);
  return recruit;
}
