import { Button, Modal, Stack, Text } from "@mantine/core";

import { useIsOffline } from "../api/connection";
import { signInExpired } from "../api/expiry";
import { t } from "../language";
import { useStore } from "../ui/Store";
import { CompanyButton } from "./OtherWaysIn";
import { useUser } from "./session";
import { SignInForm } from "./SignInForm";

const ABOVE_OTHER_DIALOGS = 350;

/** Only the same person can sign in here, since the requests that are held back will be sent in their name. */
export function SignInAgain() {
  const { username } = useUser();
  // With no network nobody can sign in, and the work goes on.
  const isOffline = useIsOffline();
  if (!useStore(signInExpired) || isOffline) return null;
  return (
    <Modal
      opened
      onClose={() => undefined}
      withCloseButton={false}
      zIndex={ABOVE_OTHER_DIALOGS}
      title={t("Sign in again")}
    >
      <Stack>
        <Text size="sm">{t("Your sign-in has ended. Your work is still here, and is saved once you sign in.")}</Text>
        <SignInForm username={username} onSignedIn={() => signInExpired.set(false)} />
        <CompanyButton />
        <Button component="a" href="/" variant="subtle" color="gray">
          {t("Use another account")}
        </Button>
      </Stack>
    </Modal>
  );
}
