// Offers Resume, checks and replays the save, and shows a table whose markup is ready made.
const rules = import('/floor/rules.js');
const table = fetch('/floor/table.json').then((response) => response.json());

indexedDB.open('mafia-moderator').onsuccess = ({ target: { result: database } }) => {
  const request = database.transaction('games').objectStore('games').getAll();
  request.onsuccess = () => {
    const replayed = rules.then(({ replay }) => replay(request.result[0]));
    const resume = document.querySelector('[data-resume]');
    resume.hidden = false;
    resume.onclick = async (event) => {
      event.preventDefault();
      const [{ styles, markup }] = await Promise.all([table, replayed]);
      document.body.innerHTML = `<style>${styles}</style>${markup}`;
    };
  };
};
