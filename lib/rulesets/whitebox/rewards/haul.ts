import { z } from 'zod';

export const haulSchema = z.object({});
