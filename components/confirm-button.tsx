import { useState, type MouseEvent, type ReactNode } from 'react';

interface ConfirmButtonProps {
  className: string;
  /** For a button that shows only an icon. */
  label?: string;
  question: string;
  onConfirm(): void;
  children: ReactNode;
}

/** A button that must be pressed twice. The second half of a double click does not count. */
export function ConfirmButton({
  className,
  label,
  question,
  onConfirm,
  children,
}: ConfirmButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);

  function press({ detail }: MouseEvent): void {
    if (detail > 1) return;
    setAsking(!isAsking);
    if (isAsking) onConfirm();
  }

  const name = isAsking ? undefined : label;
  return (
    <button
      className={isAsking ? 'button' : className}
      title={name}
      aria-label={name}
      aria-live="polite"
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? question : children}
    </button>
  );
}
