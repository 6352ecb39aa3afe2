import { useSend } from '@/lib/client/use-table';
import type { FifthCommandInput } from '@/lib/rulesets/fifth/commands';

export function useFifthSend(): (command: FifthCommandInput) => void {
  const send = useSend();
  return (command) => void send({ type: 'rules', command });
}
