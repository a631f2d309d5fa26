/** The service worker. It holds the app and the faces' images; `copies.ts` holds the API's other answers. */
import { clientsClaim, type WorkboxPlugin } from "workbox-core";
import { ExpirationPlugin } from "workbox-expiration";
import { addRoute, createHandlerBoundToURL, precache, type PrecacheEntry } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";

import { IMAGE_CACHES } from "./imageCaches";

declare const self: { __WB_MANIFEST: PrecacheEntry[]; skipWaiting: () => Promise<void> };

// A tablet's app is never closed, so a version that waited for that would never start.
void self.skipWaiting();
clientsClaim();

precache(self.__WB_MANIFEST);
addRoute();
registerRoute(new NavigationRoute(createHandlerBoundToURL("/"), { denylist: [/^\/(api\/|static\/|healthz)/] }));

const onlyFinished: WorkboxPlugin = {
  // Features answer 202 while a worker computes them.
  cacheWillUpdate: ({ response }) => Promise.resolve(response.status === 200 ? response : null),
  // A proxy answers for a server that is down.
  fetchDidSucceed: ({ response }) =>
    response.status >= 502 ? Promise.reject(new Error(response.statusText)) : Promise.resolve(response),
};

function storedIn(cacheName: string, limits: { maxEntries: number; purgeOnQuotaError?: boolean }) {
  const matchOptions = { ignoreVary: true };
  return { cacheName, matchOptions, plugins: [onlyFinished, new ExpirationPlugin({ ...limits, matchOptions })] };
}

const essential = storedIn(IMAGE_CACHES.essential, { maxEntries: 1500 });
const incidental = storedIn(IMAGE_CACHES.incidental, { maxEntries: 3000, purgeOnQuotaError: true });

registerRoute(/\/api\/.+\/(photo\/preview|confidence|features)$/, new CacheFirst(essential));
// A mask changes with the domains' colours.
registerRoute(/\/api\/.+\/mask$/, new NetworkFirst({ ...essential, networkTimeoutSeconds: 3 }));
registerRoute(/\/api\/.+\/(photo\/thumbnail$|tiles\/)/, new CacheFirst(incidental));
