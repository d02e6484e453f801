import './forms.css';
import type { ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Changing } from '../ui/changing.tsx';
import { ErrorMessage } from './error-message.tsx';
import * as text from './messages.ts';
import { useAction } from './use-action.ts';

interface FormProps {
  readonly submit: string;
  /** Reads fields by name. Whatever it throws is shown, and what was typed stays. */
  readonly onSubmit: (field: (name: string) => string) => unknown;
  /** Spoken to whoever tabs into the form. */
  readonly label?: string;
  readonly children?: ComponentChildren;
}

export function Form({ submit, onSubmit, label, children }: FormProps): VNode {
  const { busy, error, run, clearError } = useAction();
  return (
    <form
      class="stack"
      aria-label={label}
      onInput={clearError}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        run(() => onSubmit((name) => String(data.get(name) ?? '')));
      }}
    >
      {children}
      <ErrorMessage error={error} />
      <button type="submit" class="button main" aria-disabled={busy}>
        <Changing>{busy ? text.wait : submit}</Changing>
      </button>
    </form>
  );
}

export interface FieldProps
  extends Pick<
    InputHTMLAttributes<HTMLInputElement>,
    'name' | 'class' | 'value' | 'defaultValue' | 'autocapitalize' | 'onInput'
  > {
  readonly label: string;
  readonly hint?: string;
  readonly masked?: boolean;
  /** Takes focus when its screen opens. */
  readonly arrive?: boolean;
  /** Stands at the end of the label's line. */
  readonly aside?: VNode;
}

/** Autocorrect is off: it would change a word, and remember it for the next player. */
export function Field({ label, hint, masked, arrive, aside, ...input }: FieldProps): VNode {
  const id = useId();
  // Only in a password field does a phone's keyboard neither suggest nor learn the word, and `one-time-code`
  // asks the browser not to save it. A computer gets CSS, since some turn accents off in such a field.
  const password =
    masked && (matchMedia('(any-pointer: coarse)').matches || !CSS.supports('-webkit-text-security', 'disc'));
  return (
    <div class={masked ? 'field masked' : 'field'}>
      <label for={id}>{label}</label>
      <input
        {...input}
        {...(password ? { type: 'password' } : { type: 'text' })}
        id={id}
        autocomplete={password ? 'one-time-code' : 'off'}
        autocorrect="off"
        spellcheck={false}
        aria-describedby={hint && `${id}-hint`}
        data-arrive={arrive}
      />
      {aside}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface OptionsProps<Value> {
  readonly legend: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly onChange: (value: Value) => void;
}

export function Options<Value>({ legend, value, options, onChange }: OptionsProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label class="tick">
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, checked, onChange }: ToggleProps): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
