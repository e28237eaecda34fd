/// <reference lib="webworker" />
import { base, build, files, prerendered, version } from '$service-worker';
import { cleanupOutdatedCaches, matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { NOTICES } from './lib/platform/notices';

declare const self: ServiceWorkerGlobalScope;

// Built files carry a content hash, so a release downloads only those that changed.
precacheAndRoute(
  [
    ...build.map((url) => ({ url, revision: null })),
    ...[...files, ...prerendered, `${base}/${NOTICES}`].map((url) => ({ url, revision: version }))
  ],
  { ignoreURLParametersMatching: [/./] }
);
cleanupOutdatedCaches();

// Pages link relatively, so a path without its final slash is redirected, not answered in place.
registerRoute(
  new NavigationRoute(async ({ request, url }) => {
    if (await matchPrecache(`${url.pathname}/`))
      return Response.redirect(`${url.pathname}/${url.search}`);
    return fetch(request).catch(() => Response.redirect(`${base}/`));
  })
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A new release waits until the app asks for it, between games.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
