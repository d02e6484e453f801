// Why the local backend did not start, or stopped.

export const LOCAL = {
  dataInUse: (folder: string) =>
    `A pasta de dados ${folder} já está em uso por outro processo. Feche-o ou escolha outra com --data.`,
  dataUnusable: (folder: string, code?: string) =>
    `Não foi possível usar a pasta de dados ${folder} (${code}). Escolha outra com --data.`,
  diskFull: (folder: string) =>
    `O disco está cheio. Libere espaço e repita o comando: os dados continuam guardados em ${folder}.`,
  portInUse: (port: number) => `A porta ${port} já está em uso. Escolha outra com --port.`,
  addressUnusable: (host: string, port: number, code?: string) =>
    `Não foi possível usar o endereço ${host}:${port} (${code}). Confira --host e --port.`,
} as const;
