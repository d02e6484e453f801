import { describe, expect, it } from 'vitest';
import { isOffensive } from '../../../functions/core/offensive.ts';

const rows = (table) => Object.entries(table).flatMap(([kind, names]) => names.map((name) => [kind, name]));

describe('isOffensive', () => {
  it.each(
    rows({
      Portuguese: ['puta', 'Caralho', 'vai tomar no cu', 'Zé Viado', 'merda', 'FDP', 'traveco', 'foda-se'],
      English: ['fuck', 'Shit', 'nigger', 'big faggot', 'cunt', 'kiss my ass', 'Hitler'],
      plural: ['putas', 'otários', 'sluts'],
      accents: ['cú', 'pütá', 'cuzão', 'pe\u0302nis'],
      'spaced out': ['p u t a', 'Ana p u t a', 'f u c k', 'ca ra lho', 'pu ta', 'preto imundo'],
      'dotted out': ['p.u.t.a', 'm-e-r-d-a', 'p_o_r_r_a', 'Zé b.u.c.e.t.a'],
      'repeated letters': ['puuuuta', 'merdaaa', 'fuuuck', 'porrrra'],
      digits: ['m3rd4', 'p0rr4', 'sh1t', 'put@', 'a$$', 'b!tch', 'puta123', '69viado', 'merda!'],
      CamelCase: ['JoãoViado', 'SuaPuta', 'BigAss'],
      'run together': ['filhodaputa', 'vaisefoder', 'paunocu', 'motherfucker', 'xXcaralhoXx'],
      'disguised characters': ['ｐｕｔａ', 'pu\u200bta Ana', '𝐟𝐮𝐜𝐤'],
    }),
  )('stops %s: %s', (_, name) => {
    expect(isOffensive(name)).toBe(true);
  });

  it.each(
    rows({
      surnames: ['Cunha', 'Pinto', 'Assunção', 'Negreiros', 'Dickson', 'Hancock', 'Van Dyke', 'Matsushita'],
      'first names': ['Cássio', 'Rolando', 'Paulo', 'Kika', 'Analu', 'Xana', 'Nazaré', 'Otávio', 'Denis'],
      'full names': ['Romeu Paulo', 'Homer da Silva', 'Tommy Dickson', 'Ana L.', 'Caio Pinto', 'C. U. Lima'],
      'joined names': ['RomeuPaulo', 'MarCus', 'TommyDickson', 'anacunha', 'CV'],
      places: ['Cuiabá', 'Curitiba', 'Nigéria', 'Níger', 'Scunthorpe', 'Pau dos Ferros', 'Piracicaba'],
      words: [
        'Pica-pau',
        'computador',
        'disputa',
        'disputaria',
        'deputado',
        'enviado',
        'porão',
        'as',
        'classe',
      ],
      nicknames: ['kkkkk', 'Ana 455', 'Gamer2010', 'Bicho-papão', '<b>Ana</b>', '=1+1', '😀', '李明', ''],
    }),
  )('lets through %s: %s', (_, name) => {
    expect(isOffensive(name)).toBe(false);
  });
});
