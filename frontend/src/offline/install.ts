import { notifications } from "@mantine/notifications";
import type { DataRouter } from "react-router";

import { isOffline } from "../api/connection";
import { t } from "../language";
import { isUploading } from "../uploads/queue";
import { hasServiceWorker } from "./device";
import { hasUnstoredWork } from "./journal";

const UPDATE_CHECK_MS = 3600 * 1000;

/** Stores the app on the device, and follows the server's upgrades. */
export async function install(router: DataRouter): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  let wasInstalled = hasServiceWorker();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (wasInstalled) reloadBetweenPages(router);
    wasInstalled = true;
  });

  // Each try fails where there is no network, and the next one makes up for it.
  const update = () =>
    navigator.serviceWorker
      .register("/sw.js")
      .then((registration) => registration.update())
      .catch(() => undefined);
  // An upgrade restarts the server, which an open page sees as the network coming back.
  isOffline.subscribe(() => isOffline.get() || void update());
  setInterval(() => void update(), UPDATE_CHECK_MS);
  await update();
}

/** Never under somebody's pen, and never while work lives only in this page. */
function reloadBetweenPages(router: DataRouter): void {
  const message = t("Lithoface has been updated. The new version starts when you go to another page.");
  notifications.show({ message, role: "status", closeButtonProps: { "aria-label": t("Dismiss") } });
  const { pathname } = router.state.location;
  router.subscribe((state) => {
    if (state.location.pathname !== pathname && !isUploading() && !hasUnstoredWork()) location.reload();
  });
}
