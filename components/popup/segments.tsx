import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';

interface SegmentsProps<Value> {
  legend: string;
  value: Value;
  options: { value: Value; label: string; Icon?: LucideIcon }[];
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as one bar. */
export function Segments<Value extends string>({
  legend,
  value,
  options,
  onChange,
}: SegmentsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend className="label">{legend}</legend>
      <div className="segments">
        {options.map(({ value: option, label, Icon }) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {Icon && <Icon size={14} />}
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
