import type { ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import { TOPIC_WORDS } from '@/lib/prep/canon-pages';
import { CANON_TOPICS, type CanonTopic } from '@/lib/prep/records/canon';

interface TopicSelectProps {
  topic: CanonTopic;
  className?: string;
  onChange(topic: CanonTopic): void;
}

export function TopicSelect({ topic, className, onChange }: TopicSelectProps): ReactElement {
  return (
    <Select
      aria-label="Topic"
      value={topic}
      className={className}
      onChange={({ target }) => onChange(CANON_TOPICS[target.selectedIndex] ?? topic)}
    >
      {CANON_TOPICS.map((each) => (
        <option key={each} value={each}>
          {TOPIC_WORDS[each].one}
        </option>
      ))}
    </Select>
  );
}
