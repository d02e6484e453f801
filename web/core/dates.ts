export const dateAndTime = (instant: string): string =>
  new Date(instant).toLocaleString('pt-BR', { dateStyle: 'short', timeStyle: 'short' });

/** `2027-03-10` as `10 de março`. */
export const dayInWords = (day: string): string =>
  new Date(day).toLocaleDateString('pt-BR', { day: 'numeric', month: 'long', timeZone: 'UTC' });
