export const dateAndTime = (instant: string): string =>
  new Date(instant).toLocaleString('pt-BR', { dateStyle: 'short', timeStyle: 'short' });

/** `2027-03-10` as `10/03`. */
export const dayAndMonth = (day: string): string => `${day.slice(8)}/${day.slice(5, 7)}`;
