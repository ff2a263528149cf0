import { Check, Copy, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Card } from '../../lib/storage/card';
import { useViewing } from './use-viewing';

const ICONS = { idle: Copy, done: Check, failed: X };

export function CopyButton({ cards, label }: { cards: Card[]; label: string }): ReactNode {
  const viewing = useViewing();
  const [outcome, setOutcome] = useState<keyof typeof ICONS>('idle');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome('idle'), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    const markdown = await viewing.markdownOf(cards);
    if (markdown === undefined) return setOutcome('failed');
    const written = navigator.clipboard.writeText(markdown);
    setOutcome(
      await written.then(
        () => 'done' as const,
        () => 'failed' as const,
      ),
    );
  }

  const Icon = ICONS[outcome];
  return (
    <button className="button quiet icon" title={label} aria-label={label} onClick={() => void copy()}>
      <Icon size={14} />
      <span className="visually-hidden" role="status">
        {outcome !== 'idle' && t(`panel.copy.${outcome}`)}
      </span>
    </button>
  );
}
