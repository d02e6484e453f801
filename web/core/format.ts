export const number = (value: number): string => value.toLocaleString('pt-BR');

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;
