import { fifthPanels } from './fifth/panels';
import { oddwaterPanels } from './oddwater/panels';
import type { Panels } from './panels';
import { whiteboxPanels } from './whitebox/panels';

export const PANELS: Record<string, Panels> = {
  fifth: fifthPanels,
  oddwater: oddwaterPanels,
  whitebox: whiteboxPanels,
};
