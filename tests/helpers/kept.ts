/**
 * Every place in which the app keeps something on the device, by the name that the source gives it.
 * A unit test holds this list to the source, and a browser test brings each of the first kind back
 * from a backup.
 */
export const BACKED_UP = {
  "store 'games'": 'mafia-moderator/games/',
  "store 'summaries'": 'mafia-moderator/summaries/',
  "store 'recordings'": 'mafia-moderator-voice/recordings/',
  "store 'music'": 'mafia-moderator-voice/music/',
  "shelf 'roster'": 'mafia-moderator/shelf/roster',
  "shelf 'favourites'": 'mafia-moderator/shelf/favourites',
  "shelf 'ownRoles'": 'mafia-moderator/shelf/ownRoles',
  'shelf notesKey': 'mafia-moderator/shelf/notes.',
  "shelf 'tournament:'": 'mafia-moderator/shelf/tournament:',
  "web 'settings'": 'web/settings',
  "web 'draft'": 'web/draft',
  "web 'dates'": 'web/dates',
  "web 'paper'": 'web/paper',
  "web 'voices'": 'web/voices'
};

/** The app makes these by itself. A spare copy waits only until it is written to one of the places above. */
export const NOT_THE_USERS = {
  "store 'clips'": 'mafia-moderator-voice/clips/',
  'shelf LAST_PLAYED': 'mafia-moderator/shelf/lastPlayed',
  "shelf 'deviceCheck'": 'mafia-moderator/shelf/deviceCheck',
  "web 'newcomers'": 'web/newcomers',
  'web keyOf': 'web/spare.',
  "web 'turns'": 'web/turns',
  "web 'townStandings'": 'web/townStandings',
  "web 'lastVoice'": 'web/lastVoice',
  // The phones' keys end with the evening, and must be in no backup.
  "web 'phones'": 'web/phones',
  "web 'own-phone'": 'web/own-phone',
  "web 'own-phone-language'": 'web/own-phone-language'
};
