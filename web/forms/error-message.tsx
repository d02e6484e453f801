import './forms.css';
import type { VNode } from 'preact';

/** Each new message is a new element, so that it is announced, and translated where the page is. */
export function ErrorMessage({ error }: { readonly error: string | null }): VNode | null {
  return error ? (
    <p class="error" role="alert" key={error}>
      {error}
    </p>
  ) : null;
}
