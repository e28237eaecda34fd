// A list may be in any of the app's languages, whichever is on screen.

const anyOf = (...words: string[]): string => `(?:${words.join('|')})`;
const wholly = (pattern: string): RegExp => new RegExp(`^\\P{L}*${pattern}\\P{L}*$`, 'iu');

export const AND = /\s(?:and|və|ve|и|i|&|\+)\s/u;

/** A word that is typical of headings and greetings. One such word alone does not rule out a nickname. */
export const HEADING_WORD = wholly(
  anyOf(
    'mafia|players|list|game|night|tonight|today|tomorrow|total|who|is|are|in|at|we|have|playing|coming',
    'hi|hello|all|everyone|thanks|see|you|there|(?:mon|tues|wednes|thurs|fri|satur|sun)day',
    'mafiya|oyunçular|[iİ]ştirakçılar|siyahı|oyunu?|bu|axşam|günü?|saat|kimlər|gəlir|cəmi|salam|cümə|şənbə|bazar',
    'мафија|играчи|список|листа|вечерва|денес|утре|игра|кој|во|вкупно|здраво',
    'понеделник|вторник|сред[ау]|четврток|петок|сабота|недела',
    'мафи[яю]|игроки|участники|состав|сегодня|завтра|кто|игра[ею]т|в|на|итого|всего|запись|всем|привет',
    'понедельник|четверг|пятниц[ау]|суббот[ау]|воскресенье'
  )
);

/** The whole of a heading over those who are not playing. */
export const NOT_PLAYING = wholly(
  anyOf(
    "reserves?|wait(?:ing)? ?list|maybe|not coming|can['’]?t(?: come| make it)?|absent",
    'ehtiyat(?:da)?|gəlmir|gəlməyənlər|bəlkə',
    'резерв[аи]?|можеби|не доаѓа(?:ат)?',
    'запас(?:ные)?|лист ожидания|под вопросом|не (?:ид[уёе]т|прид[уёе]т|смо[гж][уе]т)'
  )
);

/** In lower case after a name, these words begin a remark: "Boris maybe". */
export const REMARK_WORDS = anyOf(
  'maybe|probably|will|might|is|late|paid',
  'bəlkə|gec|gecik\\p{L}+|gəlir|gələcək',
  'можеби|ќе|доцни',
  'возможно|может|наверное|под вопросом|будет|буду|придёт|придет|опозда\\p{L}+|позже'
);

/** A chat message whose sender is the player. */
export const COMING = new RegExp(
  `^${anyOf(
    "\\+1?|👍\\p{Emoji_Modifier}?|me(?: too)?|(?:i['’]?m )?in|yes",
    'mən(?: də)?|gəlirəm|(?:и )?јас|доаѓам|я(?: тоже)?|буду|иду|да'
  )}[.!]*$`,
  'iu'
);

export const NAME_COLUMN = wholly(
  anyOf(
    '(?:(?:first|full|nick|player|your)[ _-]?)?names?|players?',
    'ad[ıi]?|adlar|ad,? soyad|oyunçu(?:lar)?|ləqəb',
    'име(?: и презиме)?|имиња|играчи?|прекар|имя|имена|фио|игроки?|ник(?:нейм)?|участники?'
  )
);

export const SURNAME_COLUMN = wholly(
  '(?:surname|(?:last|family)[ _-]?name|soyadı?|презиме|фамилия)'
);
