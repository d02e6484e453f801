import * as z from 'zod/mini';
import { described } from '../described.ts';
import { DailyStatus } from '../enums.ts';

export const DaySummary = described(
  "How everyone did on a day's word. It is a statistic, and may be off by a few.",
  z.object({
    date: z.iso.date(),
    played: described('How many players finished it.', z.int()),
    won: z.int(),
    misses: described('Item `n` is how many players won with `n` tries spent.', z.array(z.int())),
  }),
);
export type DaySummary = z.infer<typeof DaySummary>;

export const MyDay = described(
  'A day whose word can be played, or has been.',
  z.object({ date: z.iso.date(), status: DailyStatus }),
);
export type MyDay = z.infer<typeof MyDay>;

export const MyDays = described(
  "The player's daily words.",
  z.object({
    days: described('The last 30, oldest first and ending today.', z.array(MyDay)),
    misses: described('Item `n` is on how many days, ever, they won with `n` tries spent.', z.array(z.int())),
  }),
);
export type MyDays = z.infer<typeof MyDays>;
