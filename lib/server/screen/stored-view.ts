import * as z from 'zod';
import { passingFormat } from '@/lib/formats/stored-json';
import type { PublicView } from '@/lib/screen/public-view';

/** The view is derived, so one that another release left reads as null, and is built again. */
export const storedView = passingFormat(z.custom<PublicView>());
