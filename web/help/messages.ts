export const helpExample = 'c__açã_';
export const helpSteps = [
  [
    'Escolha uma letra',
    'Se ela estiver na palavra, aparece no lugar certo. Acento não conta: C também revela Ç.',
  ],
  [
    'Cuidado com os erros',
    'Cada letra errada gasta uma tentativa. Descubra a palavra antes que elas acabem.',
  ],
  ['Travou? Peça a dica', 'Ela custa uma tentativa, e não vale na última.'],
  ['Já sabe? Arrisque', 'Escreva a palavra inteira: acertou, ganhou; errou, perdeu.'],
  [
    'Faça pontos',
    'Com um jogador, cada palavra vale 1.000 no fácil e 2.000 no difícil, mais 100 por tentativa que sobrar.',
  ],
];
