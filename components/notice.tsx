import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeFailure } from '../lib/chosen-model/describe-failure';
import './notice.css';

const icons = { good: CircleCheck, info: Info, problem: TriangleAlert };

interface NoticeProps {
  tone: keyof typeof icons;
  title: string;
  children?: ReactNode;
}

export function Notice({ tone, title, children }: NoticeProps): ReactNode {
  const Icon = icons[tone];
  return (
    <div className={`notice ${tone}`} role={tone === 'problem' ? 'alert' : undefined}>
      <Icon size={15} />
      <div>
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}

export function FailureNotice({ error }: { error: unknown }): ReactNode {
  const { message, nextStep, detail } = describeFailure(error);
  return (
    <Notice tone="problem" title={message}>
      <p>{nextStep}</p>
      {detail && <q>{detail}</q>}
    </Notice>
  );
}
