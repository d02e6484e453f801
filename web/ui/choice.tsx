import type { VNode } from 'preact';

interface ChoiceProps {
  readonly href: string;
  readonly label: string;
  readonly hint?: string;
  readonly main?: boolean;
  readonly onClick?: () => void;
}

/** An option of a menu. It is a link, so it works before the script has loaded. */
export function Choice({ href, label, hint, main, onClick }: ChoiceProps): VNode {
  return (
    <a class={main ? 'button main' : 'button'} href={href} onClick={onClick}>
      {label}
      {hint && <small key={hint}> {hint}</small>}
    </a>
  );
}
