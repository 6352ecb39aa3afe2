import { z } from 'zod';

export const retinueSchema = z.object({});
