import { fifthPanels } from './fifth/panels';
import type { Panels } from './panels';

export const PANELS: Record<string, Panels> = { fifth: fifthPanels };
