/** Readies a context for a script run by tsx, which wraps functions in `__name` before they are sent to a page. */
export async function forScripts(context) {
  await context.addInitScript('window.__name = (named) => named');
  // A real browser grants it unasked.
  await context.grantPermissions(['screen-wake-lock']);
  return context;
}
