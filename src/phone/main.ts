// The page that a player's phone opens. It is built apart from the app, and loads none of the app's files.
import { mount } from 'svelte';
import vocabularies from 'virtual:vocabularies';
import '$lib/ui/base.css';
import { loadLanguage } from './language';
import Page from './Page.svelte';
import { Phone } from './phone.svelte';

const phone = new Phone(async (id) => (await vocabularies[id]?.())?.default);

/** The code leaves the address before anything else is done, so that a reload or a shared link does not carry it. */
function takeCode(): void {
  const code = location.hash.slice(1);
  history.replaceState(null, '', location.pathname);
  if (code) phone.scan(code);
  else phone.refresh();
}

takeCode();
addEventListener('hashchange', takeCode);
void loadLanguage().then(() => mount(Page, { target: document.body, props: { phone } }));
