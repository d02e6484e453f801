export const number = (value: number): string => value.toLocaleString('pt-BR');

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

/** `2027-03-10` as `10/03`. */
export const dayAndMonth = (day: string): string => `${day.slice(8)}/${day.slice(5, 7)}`;

/** The second Ana is `Ana (2)`. */
export const withNumber = ({
  name,
  nth = 1,
}: {
  readonly name: string;
  readonly nth?: number | undefined;
}): string => (nth > 1 ? `${name} (${nth})` : name);
