import type { VNode } from 'preact';
import type { MyDay } from '../../shared/api/client.ts';
import { to } from '../core/route.ts';
import * as text from './messages.ts';

/** Shape tells how a day went as well as colour, as on the keys. */
export function Calendar({ days }: { readonly days: readonly MyDay[] }): VNode {
  const today = days.at(-1)?.date;
  return (
    <nav class="calendar" aria-label={text.calendar}>
      {text.weekdays.map((initial) => (
        <b aria-hidden="true" translate={false}>
          {initial}
        </b>
      ))}
      {days.map(({ date, status }) => (
        <a
          class={`day-${status}`}
          href={date === today ? to('dia') : to('iniciar', 'daily', date)}
          aria-current={date === today ? 'date' : undefined}
          aria-label={text.day(date, status)}
          style={{ gridColumn: new Date(date).getUTCDay() + 1 }}
        >
          {Number(date.slice(8))}
        </a>
      ))}
    </nav>
  );
}
