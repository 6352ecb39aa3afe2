import * as z from 'zod';
import list from '@/content/whitebox/creatures.json';
import { creatureSchema, type Creature } from '../creature';

export const OUR_CREATURES: readonly Creature[] = z.array(creatureSchema).parse(list);
