import type { VNode } from 'preact';
import { to } from '../core/route.ts';
import * as otherLabels from '../ui/other-labels.ts';
import { Field, type FieldProps } from './form.tsx';

/** Wherever a name is asked, the privacy page is one tap away, and leads back. */
export const NameField = (props: FieldProps): VNode => (
  <Field
    {...props}
    name="name"
    aside={
      <a class="link" href={to('privacidade') + location.hash.slice(1)}>
        {otherLabels.privacy}
      </a>
    }
  />
);
