import type { ReactNode } from 'react';

interface FieldProps {
  /** The id of the control among the children. */
  id: string;
  label: string;
  /** A link or small button at the end of the label's line. */
  action?: ReactNode;
  children: ReactNode;
}

export function Field({ id, label, action, children }: FieldProps): ReactNode {
  return (
    <div className="form-field">
      <div className="label-line">
        <label className="label" htmlFor={id}>
          {label}
        </label>
        {action}
      </div>
      {children}
    </div>
  );
}
