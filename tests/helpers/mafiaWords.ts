/** These stems belong to Mafia's world, in each language. */
const STEMS = {
  en: "mafi|town|city|cities|dons?(?![\\p{L}'’])|citizen|gang|ribbon",
  az: 'mafi|şəhər|don(un|a|u)?(?!\\p{L})|vətəndaş|sivil|banda|qanqster',
  mk: 'мафи|град(от|ови|ск|(?!\\p{L}))|дон(от)?(?!\\p{L})|граѓан|банд|гангстер',
  ru: 'мафи|город|горож|дон(а|у|ом)?(?!\\p{L})|мирн|банд|гангстер'
};

export const speaksOfMafia = (text, language) =>
  new RegExp(`(^|\\P{L})(${STEMS[language]})`, 'iu').test(text);
