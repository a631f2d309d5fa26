/** What this browser lets the app keep. */
import { t } from "../language";
import { Store } from "../ui/Store";

/** Whether the browser has promised not to clear the journal when it runs short of room. */
export const isPersistent = new Store(true);

export async function askToPersist(): Promise<void> {
  // Browsers withhold this too from a site served over plain HTTP.
  isPersistent.set("storage" in navigator && (await navigator.storage.persist().catch(() => false)));
}

export function hasServiceWorker(): boolean {
  return "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;
}

export function whyNoOfflineUse(): string | null {
  if ("serviceWorker" in navigator) return null;
  return isSecureContext
    ? t("This browser does not let the app open without a network. A private window may be the cause.")
    : t(
        "Browsers let the app open without a network only over HTTPS. Ask your administrator to set it up. Until then, keep this tab open underground: your drawing is still kept on this device.",
      );
}

export function storageFull(): string {
  return t("This device has no room left. Free some space on it.");
}

export function explainStorageError(error: unknown): string {
  if (error instanceof DOMException && error.name === "QuotaExceededError") return storageFull();
  return t("This browser does not let the app store anything. Allow site data, or leave the private window.");
}
