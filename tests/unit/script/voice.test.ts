import { afterEach, expect, test, vi } from 'vitest';
import { readCatalogue } from '../../../scripts/vite/messages';
import { clipTexts, scriptOf } from '../../../src/lib/messages/clips';
import { cueFor } from '../../../src/lib/flow/cue';
import { browser, decodesSamples, TAKES, voices, withFreshBrowser } from '../device/standIns';
import { screens, sit, stepIn } from '../liveGames';

const LIB = '../../../src/lib';

withFreshBrowser();
afterEach(() => {
  vi.doUnmock(`${LIB}/storage/sounds`);
  vi.doUnmock(`${LIB}/platform/sound/audio`);
  vi.resetModules();
});

const clipsOf = (language) =>
  [...clipTexts(scriptOf(readCatalogue(language))).keys()].map((key) => `${language}/${key}`);

/** The real voice with no network, on a device that holds these recordings and clips. */
async function device({
  recorded = [],
  spoilt = {},
  clips = clipsOf('en'),
  speaks = false,
  installed = speaks ? [{ voiceURI: 'local', lang: 'en-GB' }] : [],
  language = 'en'
}) {
  const heard = [];
  browser();
  decodesSamples((bytes) => TAKES[spoilt[bytes.slice('own/'.length)] ?? 'a sentence']);
  document.documentElement = {};
  vi.stubGlobal('fetch', () => Promise.reject(new Error('Offline')));
  vi.stubGlobal('localStorage', { getItem: (key) => (key.endsWith('lastVoice') ? '"en"' : null) });
  if (installed.length > 0) {
    voices(installed);
    vi.stubGlobal(
      'SpeechSynthesisUtterance',
      class {
        constructor(text) {
          heard.push(text);
        }
      }
    );
  }
  const store = {
    getAll: async () => [],
    getAllKeys: async (language) =>
      clips.map((clip) => clip.split('/')).filter(([each]) => each === language),
    get: async (key) => (clips.includes(key.join('/')) ? { bytes: key.join('/') } : undefined)
  };
  vi.doMock(`${LIB}/storage/sounds`, () => ({
    allOf: (language) => language,
    sounds: { read: (_, work) => work({ objectStore: () => store }) },
    recordings: {
      phrases: async () => recorded,
      get: async ([, key]) => (recorded.includes(key) ? `own/${key}` : undefined)
    }
  }));
  vi.doMock(`${LIB}/platform/sound/audio`, () => ({
    playSound: async (bytes) => heard.push(bytes)
  }));
  await (await import('../../../src/lib/messages/index.svelte')).loadMessages(language);
  const { voice } = await import('../../../src/lib/voice/voice.svelte');
  voice.names = () => ['Ann', 'Bo', 'Cy', 'Qəmər'];
  return async (...lines) => ((await voice.say(lines)) ? heard.splice(0) : 'silence');
}

const card = { role: { name: 'azerbaijani:role.citizen', one: 'azerbaijani:one.citizen' } };
const VERDICT = { say: 'say.out.vote', seats: [2], card };
const RELEASED = ['say.out.vote', 'say.card', 'role.citizen', 'seat.2', 'say.dusk', 'say.voter'];

test("a device's voice says what the screen shows, a sentence at a breath", async () => {
  const say = await device({ speaks: true });
  expect(await say({ ...VERDICT, variant: 1 })).toEqual([
    'The hands are counted, and Bo leaves the town.',
    'Let us see the card: a Citizen.'
  ]);
  expect(await say({ say: 'azerbaijani:say.suspects', seats: [1, 2, 3] })).toEqual([
    'Suspicion falls on Ann, Bo and Cy.'
  ]);
});

test('clips say the same wording, in halves round the name', async () => {
  const say = await device({});
  expect(await say({ ...VERDICT, variant: 1 })).toEqual(
    ['say.out.vote~2-1', 'seat.2', 'say.out.vote~2-2', 'say.card~2', 'role.citizen'].map(
      (key) => `en/${key}`
    )
  );
});

test.each([0, 1, 2])(
  'wording %i: a released recording is still all that is heard',
  async (variant) => {
    const say = await device({ recorded: RELEASED, speaks: true });
    expect(await say({ ...VERDICT, variant }, { say: 'say.dusk', variant })).toEqual(
      ['say.out.vote', 'seat.2', 'say.card', 'role.citizen', 'say.dusk'].map((key) => `own/${key}`)
    );
  }
);

test.each(['silence', 'a tenth of a second', 'a broken file'])(
  'a stored take of %s silences nothing',
  async (take) => {
    const recorded = [...RELEASED, 'say.out.vote-1', 'say.out.vote-2'];
    const spoilt = { 'say.dusk': take, 'say.out.vote-2': take, 'seat.2': take };
    const say = await device({ recorded, spoilt });
    const verdict = { say: 'say.out.vote', seats: [2] };
    expect(await say({ say: 'say.dusk' }, verdict)).toEqual([
      'en/say.dusk',
      'own/say.out.vote',
      'en/seat.2'
    ]);
    spoilt['say.out.vote'] = take;
    expect(await say(verdict)).toEqual(['en/say.out.vote-1', 'en/seat.2', 'en/say.out.vote-2']);
  }
);

test('a line that may be left out does not break into recordings', async () => {
  const lines = [
    { say: 'azerbaijani:say.finger', seats: [2], optional: true },
    { say: 'azerbaijani:say.voter', seats: [2] }
  ];
  const recorded = [];
  const say = await device({ recorded });
  expect(await say(...lines)).toContain('en/say.finger');
  recorded.push(...RELEASED);
  expect(await say(...lines)).toEqual(['own/say.voter', 'own/seat.2']);
  recorded.push('say.finger');
  expect(await say(...lines)).toContain('own/say.finger');
});

test('a sentence recorded in halves is used once it has both', async () => {
  const recorded = ['say.out.vote-1'];
  const say = await device({ recorded });
  const line = { say: 'say.out.vote', seats: [2] };
  expect(await say(line)).toEqual(['en/say.out.vote-1', 'en/seat.2', 'en/say.out.vote-2']);
  recorded.push('say.out.vote');
  expect(await say(line)).toEqual(['own/say.out.vote', 'en/seat.2']);
  recorded.push('say.out.vote-2');
  expect(await say(line)).toEqual(['own/say.out.vote-1', 'en/seat.2', 'own/say.out.vote-2']);
});

test("until an update's clips have come, the old ones lead in to the name", async () => {
  const say = await device({ clips: RELEASED.map((key) => `en/${key}`) });
  expect(await say({ say: 'say.out.vote', seats: [2], variant: 1 })).toEqual([
    'en/say.out.vote',
    'en/seat.2'
  ]);
  expect(await say({ say: 'say.morning' })).toBe('silence');
});

test('the language before speaks with the name where it has it', async () => {
  const say = await device({ language: 'ru' });
  expect(await say({ say: 'say.out.vote', seats: [2] })).toEqual([
    'en/say.out.vote-1',
    'en/seat.2',
    'en/say.out.vote-2'
  ]);
});

test('an owner is asked for plain wordings only, and shown an earlier recording', async () => {
  await device({});
  const { linesToRecord } = await import('../../../src/lib/voice/pieces');
  const verdict = (isKept) =>
    linesToRecord(readCatalogue('en'), isKept).filter(({ key }) => key.startsWith('say.out.vote'));
  expect(verdict(() => false).map(({ text }) => text)).toEqual([
    'The town has voted, and …',
    '… must go.'
  ]);
  expect(verdict(() => true).at(-1)).toMatchObject({ key: 'say.out.vote', earlier: true });
});

test('a night that is half recorded sounds the same whether the Doctor is dead or alive', async () => {
  const recorded = ['say.dusk', 'say.wake.doctor', 'say.ask.mafia', 'say.sleep.officer'];
  const say = await device({ recorded });
  const manner = { hostVoice: false, readNews: true, turnSeconds: 10 };
  const nobody = (type) => ({ type, target: null });
  const firstRound = [
    { type: 'attack', target: 2 },
    nobody('save'),
    { type: 'investigate', target: 1 },
    { type: 'vote', tally: {} }
  ];
  async function secondNight(second, third) {
    const roles = ['mafia', second, third, 'officer', 'citizen', 'citizen', 'citizen'];
    const fields = { rules: 'classic', moderator: 'tablet', roles, moves: firstRound };
    const pick = (live) => ({ type: stepIn(live).awaits, target: 5 });
    const [scenes, asked] = [new Map(), []];
    for (const live of screens(sit(fields), (live) => stepIn(live).eyes && pick(live))) {
      const { scene, lines } = cueFor(live, manner);
      if (stepIn(live).eyes) scenes.set(scene, lines);
      asked.push(stepIn(live).awaits);
    }
    const heard = [];
    for (const lines of scenes.values()) heard.push(await say(...lines));
    return { heard, saves: asked.includes('save') };
  }
  const [dead, alive] = [
    await secondNight('doctor', 'citizen'),
    await secondNight('citizen', 'doctor')
  ];
  expect([dead.saves, alive.saves]).toEqual([false, true]);
  expect(dead.heard).toEqual(alive.heard);
  expect(dead.heard.flat().filter((sound) => sound.startsWith('own/'))).toHaveLength(4);
  expect(dead.heard.flat()).toContainEqual(expect.stringMatching(/^en\/say\.ask\.doctor/));
});

const ANDROID_VOICES = [
  { voiceURI: 'claimed', lang: 'az_AZ' },
  { voiceURI: 'Turkish', lang: 'tr_TR' },
  { voiceURI: 'server', lang: 'tr-TR', localService: false },
  { voiceURI: 'English', lang: 'en_GB' }
];
const OPENER = { say: 'say.opener', seats: [4] };

async function azerbaijaniDevice(fields = {}) {
  const installed = [...ANDROID_VOICES];
  const say = await device({ language: 'az', clips: clipsOf('az'), installed, ...fields });
  const { chooseVoice } = await import('../../../src/lib/voice/choice.svelte');
  const { SoundTest } = await import('../../../src/lib/voice/soundTest.svelte');
  return { say, installed, choose: (uri) => chooseVoice('az', uri), soundTest: new SoundTest() };
}

test('Azerbaijani is played from clips until a voice is chosen, which then says the names', async () => {
  const { say, choose } = await azerbaijaniDevice();
  expect(await say(OPENER)).toContain('az/seat.4');
  choose('claimed');
  expect(await say(OPENER)).toEqual([expect.stringContaining('Qəmər')]);
  choose('Turkish');
  expect(await say(OPENER)).toEqual([expect.stringMatching(/^[^əxq]*Gemer[^əxq]*$/)]);
});

test.each([
  ['is gone', ({ installed }) => installed.splice(1, 1)],
  [
    'has moved to a server',
    ({ installed }) => (installed[1] = { ...installed[1], localService: false })
  ],
  ['is on a server', ({ choose }) => choose('server')],
  ['is for an unrelated language', ({ choose }) => choose('English')]
])('the clips speak, and no voice gets a name, if the chosen voice %s', async (_, change) => {
  const table = await azerbaijaniDevice();
  table.choose('Turkish');
  change(table);
  const heard = await table.say(OPENER);
  expect(heard).toContain('az/seat.4');
  expect(heard.filter((sound) => !sound.startsWith('az/'))).toEqual([]);
});

test('the clips take over from a chosen voice that fails', async () => {
  const { say, choose } = await azerbaijaniDevice();
  choose('Turkish');
  speechSynthesis.speak = (utterance) => utterance.onerror(new Error());
  expect(await say(OPENER)).toContain('az/seat.4');
});

test('the sound check plays its line in every voice until one is chosen, past any recording of it', async () => {
  const { say, choose, soundTest } = await azerbaijaniDevice({ recorded: ['say.soundCheck'] });
  const { respell } = await import('../../../src/lib/voice/respell');
  const line = readCatalogue('az')['say.soundCheck'];
  const heard = async () => (await soundTest.check(), (await say()).filter(Boolean));
  expect(await heard()).toEqual(['az/say.soundCheck', line, respell(line, 'tr')]);
  choose('clips');
  expect(await heard()).toEqual(['own/say.soundCheck']);
});

test('a voice that fails while it is compared is marked, and no other stands in for it', async () => {
  const { say, soundTest } = await azerbaijaniDevice();
  speechSynthesis.speak = (utterance) => utterance.onerror?.(new Error());
  await soundTest.compare('claimed');
  expect([...soundTest.failed, soundTest.silent]).toEqual(['claimed', true]);
  expect(await say()).not.toContain('az/say.soundCheck');
});

test.each([
  ['none of its clips', [], 'en'],
  ['half of its clips', clipsOf('ru').slice(0, 200), 'en'],
  ['all of its clips', clipsOf('ru'), null]
])('a language with %s knows which other would be heard', async (_, kept, spoken) => {
  await device({ language: 'ru', clips: [...clipsOf('en'), ...kept] });
  const { standInFor } = await import('../../../src/lib/voice/clipStore');
  expect(await standInFor('ru')).toBe(spoken);
});
