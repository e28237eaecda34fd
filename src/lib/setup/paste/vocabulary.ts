// A list may be in any of the app's languages, whichever is on screen.

const anyOf = (...words: string[]): string => `(?:${words.join('|')})`;
const containing = (pattern: string): RegExp =>
  new RegExp(`(?:^|[^\\p{L}])${pattern}(?!\\p{L})`, 'iu');
const wholly = (pattern: string): RegExp => new RegExp(`^${pattern}[\\s.!:]*$`, 'iu');

export const AND = /\s(?:and|və|ve|и|i|&|\+)\s/u;

/** Words of a line that introduces a list, or signs it off. */
export const HEADING = containing(
  anyOf(
    'mafia|players|names?|list|tonight|today|tomorrow|game|who|total|thanks|see you|coming',
    '(?:mon|tues|wednes|thurs|fri|satur|sun)day',
    'mafiya|oyunçular|[iİ]ştirakçılar|adlar|siyahı|oyun|axşam|bu gün|kimlər|cəmi|cümə|şənbə|bazar',
    'мафија|играчи|имиња|список|листа|вечерва|денес|утре|игра|кој|вкупно',
    'понеделник|вторник|среда|четврток|петок|сабота|недела',
    'мафи[яю]|игроки|участники|имена|состав|сегодня|завтра|кто|итого|всего|запись',
    'понедельник|четверг|пятниц[ау]|суббот[ау]|воскресенье'
  )
);

/** Heads those who are not playing. */
export const ABSENT = containing(
  anyOf(
    "reserves?|wait(?:ing)? ?list|maybe|not coming|can['’]?t(?: come| make it)?|absent",
    'ehtiyat(?:da)?|gəlmir|gəlməyənlər|bəlkə',
    'резерв[аи]?|можеби|не доаѓа(?:ат)?',
    'запас(?:ные)?|лист ожидания|под вопросом|не (?:ид[уёе]т|прид[уёе]т|смо[гж][уе]т)'
  )
);

/** A chat message whose sender is the player. */
export const COMING = wholly(
  anyOf(
    "\\+1?|👍\\p{Emoji_Modifier}?|me(?: too)?|(?:i['’]?m )?in|yes",
    'mən(?: də)?|gəlirəm|(?:и )?јас|доаѓам|я(?: тоже)?|буду|иду|да'
  )
);

export const NAME_COLUMN = wholly(
  anyOf(
    '(?:(?:first|full|nick|player) ?)?names?|players?',
    'ad[ıi]?|ad,? soyad|oyunçu(?:lar)?',
    'име(?: и презиме)?|играчи?|имя|фио|игроки?|никнейм|участники?'
  )
);

export const SURNAME_COLUMN = wholly('(?:surname|(?:last|family) ?name|soyadı?|презиме|фамилия)');
