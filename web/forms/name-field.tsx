import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { to } from '../core/route.ts';
import * as otherLabels from '../ui/other-labels.ts';
import { Field, type FieldProps } from './form.tsx';

/** What was typed in a field when its person went to read the privacy page. It is given back once. */
let left: { readonly field: string; readonly typed: string } | null = null;

function takeBack(field: string): string | undefined {
  if (left?.field !== field) return undefined;
  const { typed } = left;
  left = null;
  return typed;
}

/** Wherever a name is asked, the privacy page is one tap away, and leads back. */
export function NameField({ defaultValue, ...props }: FieldProps): VNode {
  const field = location.hash + props.label;
  const [typedBefore] = useState(() => takeBack(field));
  return (
    <Field
      {...props}
      name="name"
      defaultValue={typedBefore ?? defaultValue}
      aside={
        <a
          class="link"
          href={to('privacidade') + location.hash.slice(1)}
          onClick={({ currentTarget }) => {
            left = { field, typed: currentTarget.parentElement?.querySelector('input')?.value ?? '' };
          }}
        >
          {otherLabels.privacy}
        </a>
      }
    />
  );
}
