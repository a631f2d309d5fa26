import { notifications } from "@mantine/notifications";

import { t } from "../language";

export function notifyDone(message: string): void {
  notifications.show({ message, role: "status", withCloseButton: false, autoClose: 2500 });
}

export function notifyProblem({ message }: { message: string }): void {
  notifications.show({
    message,
    color: "red",
    autoClose: 8000,
    closeButtonProps: { "aria-label": t("Dismiss"), size: 44, iconSize: 18 },
  });
}
