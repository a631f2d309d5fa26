import { Alert } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";

import { t } from "../language";
import { whyNoOfflineUse } from "./device";

/** Once dismissed, it stays in the dialog of `SyncStatus`. */
export function HttpsNotice() {
  const [isDismissed, setIsDismissed] = useLocalStorage({
    key: "lithoface.httpsNoticeDismissed",
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const reason = whyNoOfflineUse();
  if (!reason || isDismissed) return null;
  return (
    <Alert
      color="yellow"
      title={t("This app will not open without a network")}
      withCloseButton
      closeButtonLabel={t("Dismiss")}
      styles={{ closeButton: { width: "var(--target)", height: "var(--target)" } }}
      onClose={() => setIsDismissed(true)}
    >
      {reason}
    </Alert>
  );
}
