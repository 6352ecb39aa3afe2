import { onDemand } from '@/components/ui/on-demand';
import { Loading } from '@/components/ui/page';

// Its code is fetched when it first opens, so a site that is never stocked does not pay for it.
export const StockView = onDemand(
  async () => (await import('./stock-steps')).StockSteps,
  <Loading what="stocking" />,
);
