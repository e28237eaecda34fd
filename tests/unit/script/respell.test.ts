import { expect, test } from 'vitest';
import { readCatalogue } from '../../../scripts/vite/messages';
import { scriptOf } from '../../../src/lib/messages/clips';
import { respell } from '../../../src/lib/voice/respell';

test.each([
  ['tr', 'Gecə düşür. Hamı gözlərini yumsun.', 'Gece düşür. Hamı gözlerini yumsun.'],
  ['tr', 'Xain, qapı, yaxşı', 'Hain, gapı, yahşı'],
  ['tr', 'doqquz, otaq, Qoçaq', 'dokkuz, otak, Goçak'],
  ['tr', 'Əli, İlkin, Işıq, RƏŞAD', 'Eli, İlkin, Işık, Reşad'],
  ['tr', 'Gu\u0308nay', 'Günay'],
  ['tr', 'Ольга, Жарко, Ирина, Юля', 'Olga, Jarko, İrina, Yulya'],
  ['tr', 'Oyunçu 12, $& 🙂', 'Oyunçu 12, $& 🙂'],
  ['bg', 'Паѓа ноќ.', 'Пагя ноч.'],
  ['bg', 'Мафијата ќе убие', 'Мафията ке убие'],
  ['bg', 'Кој, Јован, Јулија, јас', 'Кой, Йован, Юлия, яс'],
  ['bg', 'Љупчо, гласање, коњ, Ѓорѓи', 'Люпчо, гласане, кон, Гьорги'],
  ['bg', 'прв, смрт, мртви, рж, три, мир', 'първ, смърт, мъртви, ърж, три, мир'],
  ['bg', 'ѕвезда, џеб, сè, сѐ, ѝ', 'дзвезда, джеб, се, се, и'],
  ['bg', 'Ольга, Tom', 'Олга, Tom'],
  ['sr', 'Паѓа ноќ. Ѓорѓи, Ѕвонко, сѐ', 'Пађа ноћ. Ђорђи, Дзвонко, се'],
  ['sr', 'Љупчо, гласање, џеб', 'Љупчо, гласање, џеб'],
  ['sr', 'Катя, Дмитрий', 'Катја, Дмитриј'],
  ['hr', 'Паѓа ноќ. Затворете ги очите.', 'Pađa noć. Zatvorete gi očite.'],
  ['hr', 'Љупчо, Њега, Џабир, Ѕвонко, Жарко, Цеца', 'Ljupčo, Njega, Džabir, Dzvonko, Žarko, Ceca'],
  ['hr', 'Катя, Tom', 'Katja, Tom']
])('for a voice of %s, "%s" is spelt "%s"', (neighbour, text, spelt) =>
  expect(respell(text, neighbour)).toBe(spelt)
);

test.each([
  ['az', 'tr', 'abcçdefgğhıijklmnoöprsştuüvyzâ'],
  ['mk', 'bg', 'абвгдежзийклмнопрстуфхцчшщъьюя'],
  ['mk', 'sr', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
  ['mk', 'hr', 'abcčćdđefghijklmnoprsštuvzž']
])('every line in %s is spelt in the alphabet of %s', (language, neighbour, alphabet) => {
  const script = Object.values(scriptOf(readCatalogue(language))).join(' ');
  const spelt = respell(script.replace(/\{\w+\}/g, ''), neighbour).toLocaleLowerCase(neighbour);
  const letters = new Set(spelt.match(/\p{L}/gu));
  expect([...letters].filter((letter) => !alphabet.includes(letter))).toEqual([]);
});
