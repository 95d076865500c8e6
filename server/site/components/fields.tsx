import type { ComponentChildren, VNode } from 'preact';

interface Named {
  label: string;
  name: string;
}

interface FieldProps extends Named {
  type?: 'text' | 'search' | 'password' | 'number' | 'url' | 'datetime-local';
  initial?: string;
  placeholder?: string;
  optional?: boolean;
}

export function Field({ label, name, type = 'text', initial, placeholder, optional }: FieldProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        // Preact types each kind of input apart, though these all take the same attributes.
        type={type as 'text'}
        name={name}
        defaultValue={initial}
        placeholder={placeholder}
        required={!optional}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
      />
    </label>
  );
}

/** For a `Choice` between these values. */
export function optionsOf(
  values: readonly string[],
  nameOf = (value: string): string => value,
): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, nameOf(value)]));
}

export function Choice({
  label,
  name,
  options,
  initial,
  onChange,
}: Named & { options: Record<string, string>; initial?: string; onChange?(value: string): void }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select name={name} onChange={(event) => onChange?.(event.currentTarget.value)}>
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value} selected={value === initial || undefined}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check({
  name,
  initial,
  children,
}: {
  name: string;
  initial?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="check">
      <input type="checkbox" name={name} value="true" defaultChecked={initial} />
      <span>{children}</span>
    </label>
  );
}
