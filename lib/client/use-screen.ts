import type { ScreenStatus } from '@/lib/screen/showing';
import type { TableQueue } from './table-queue';
import { useCampaign } from './use-campaign';
import { useTablePart } from './use-table';

/** What the players see, and the way to change it. */
export function useScreen(): ScreenStatus & { act: TableQueue['act'] } {
  const { act } = useCampaign().queue;
  return { ...useTablePart(({ screen }) => screen), act };
}
