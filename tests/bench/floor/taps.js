// Each tap makes the changes from one screen to the next, which are worked out before it comes.
const screen = document.body.firstElementChild;
const button = document.querySelector('#next');
const opened = new Promise((resolve) => {
  indexedDB.open('mafia-moderator').onsuccess = ({ target }) => resolve(target.result);
});
// Or the first tap would pay for typefaces that the app has loaded by then.
const fonts = Promise.all([...document.fonts].map((font) => font.load()));

function changesOfChildren(parent, wanted) {
  const [old, fresh] = [[...parent.childNodes], [...wanted.childNodes]];
  let next = null;
  while (old.length > 0 && old.at(-1).isEqualNode(fresh.at(-1) ?? null)) {
    next = old.pop();
    fresh.pop();
  }
  while (old.length > 0 && old[0].isEqualNode(fresh[0] ?? null)) {
    old.shift();
    fresh.shift();
  }
  return [
    ...fresh.flatMap((node, at) =>
      old[at] ? changesOf(old[at], node) : () => parent.insertBefore(node, next)
    ),
    ...old.slice(fresh.length).map((node) => () => node.remove())
  ];
}

function changesOf(node, wanted) {
  if (node.isEqualNode(wanted)) return [];
  if (node.nodeName !== wanted.nodeName) return [() => node.replaceWith(wanted)];
  if (node instanceof Text) return [() => (node.data = wanted.data)];
  const names = new Set([...node.getAttributeNames(), ...wanted.getAttributeNames()]);
  const attributes = [...names].flatMap((name) => {
    const value = wanted.getAttribute(name);
    if (value === node.getAttribute(name)) return [];
    return () => (value === null ? node.removeAttribute(name) : node.setAttribute(name, value));
  });
  return [...attributes, ...changesOfChildren(node, wanted)];
}

const changesTo = (markup) =>
  changesOfChildren(screen, Object.assign(document.createElement('div'), { innerHTML: markup }));

const writing = (database) => database.transaction('games', 'readwrite', { durability: 'strict' });

function saveReadyMade(database, row) {
  const transaction = writing(database);
  transaction.objectStore('games').put(row);
  transaction.commit();
  return transaction;
}

let save = saveReadyMade;

/** From this row on, a move is ruled when it is tapped, and is kept only if no other window has written since. */
window.ruleFrom = async (first) => {
  const [database, { rulingOn }] = await Promise.all([opened, import('/floor/rules.js')]);
  const rule = rulingOn(first);
  await new Promise((resolve) => (saveReadyMade(database, first).oncomplete = resolve));
  save = (_, { record }) => {
    const row = rule(record.moves.at(-1));
    const transaction = writing(database);
    const games = transaction.objectStore('games');
    games.get(row.id).onsuccess = ({ target }) =>
      target.result.revision === row.revision - 1 ? transaction.commit() : transaction.abort();
    games.put(row);
    return transaction;
  };
};

/** With a `row`, the tap is a move, which is on disk before its result shows. */
window.prepare = async ({ before, after, row }) => {
  const [database] = await Promise.all([opened, fonts]);
  for (const change of changesTo(before)) change();
  const changes = changesTo(after);
  function show() {
    for (const change of changes) change();
    button.dataset.saving = 'false';
  }
  button.onclick = () => {
    if (!row) return show();
    button.dataset.saving = 'true';
    save(database, row).oncomplete = show;
  };
};
