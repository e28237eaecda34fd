/** A browser context for scripts run by tsx, which wraps functions in `__name` before they are sent to a page. */
export async function scriptContext(browser, options) {
  const context = await browser.newContext({ locale: 'en-GB', ...options });
  await context.addInitScript('window.__name = (named) => named');
  return context;
}
