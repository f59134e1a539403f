import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  value: T;
  options: [T, ComponentChildren][];
  choose: (value: T) => void;
}

/** Radio buttons that look like one control. */
export function Segments<T extends string>({ label, value, options, choose }: Props<T>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(([option, content]) => (
        <label key={option} class={option === value ? "chosen" : ""}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => choose(option)}
          />
          {content}
        </label>
      ))}
    </div>
  );
}
