/** Runs in the page. It behaves as WebKit does once its storage process has died. */
function inPage() {
  const loads = Number(sessionStorage.getItem('loads')) + 1;
  sessionStorage.setItem('loads', String(loads));
  const connections = new Set();
  let isLost = sessionStorage.getItem('staysLost') === 'true';

  function failingRequest() {
    const request = Object.create(IDBOpenDBRequest.prototype);
    const events = new EventTarget();
    Object.defineProperties(request, {
      error: { value: new DOMException('Connection to the server lost.', 'UnknownError') },
      addEventListener: { value: events.addEventListener.bind(events) },
      removeEventListener: { value: events.removeEventListener.bind(events) },
      onupgradeneeded: { writable: true }
    });
    queueMicrotask(() => events.dispatchEvent(new Event('error')));
    return request;
  }

  for (const method of ['open', 'deleteDatabase']) {
    const real = IDBFactory.prototype[method];
    IDBFactory.prototype[method] = function (...args) {
      if (isLost) return failingRequest();
      const request = real.apply(this, args);
      request.addEventListener('success', () => connections.add(request.result));
      return request;
    };
  }
  window.loseConnection = () => {
    isLost = true;
    for (const connection of connections) connection?.close();
  };
}

/** Real IndexedDB, whose `open()` can be made to fail until the page is loaded again. */
export async function losableConnection(page) {
  await page.addInitScript(inPage);
  return {
    lose: () => page.evaluate(() => window.loseConnection()),
    /** No reload helps, until `false` is given. */
    staysLost: (stays) =>
      page.evaluate((stays) => sessionStorage.setItem('staysLost', String(stays)), stays),
    loads: () => page.evaluate(() => Number(sessionStorage.getItem('loads'))),
    /** Does something, and waits for the app to reload itself. */
    async reloadsAfter(action) {
      await Promise.all([page.waitForEvent('load'), action()]);
      await page.locator('main h1, header h1').first().waitFor();
    }
  };
}
