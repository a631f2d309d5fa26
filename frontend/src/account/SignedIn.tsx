import { Stack, Text } from "@mantine/core";
import { Outlet, ScrollRestoration } from "react-router";

import { t } from "../language";
import { hasUnstoredWork } from "../offline/journal";
import { Loaded } from "../ui/Loaded";
import { useUnloadWarning } from "../ui/useUnloadWarning";
import { isUploading } from "../uploads/queue";
import { Doorway } from "./Doorway";
import { CompanyButton, ForgottenLink } from "./OtherWaysIn";
import { setSession, UserContext, useSession } from "./session";
import { SignInAgain } from "./SignInAgain";
import { SignInForm } from "./SignInForm";

/** Asks for a sign-in at whatever address was opened, so that a link to a face leads to that face. */
export function SignedIn() {
  useUnloadWarning(() => isUploading() || hasUnstoredWork());
  return (
    <Loaded query={useSession()}>
      {({ user, needs_setup }) => {
        if (user) {
          return (
            <UserContext value={user}>
              <Outlet />
              <SignInAgain />
              <ScrollRestoration />
            </UserContext>
          );
        }
        return needs_setup ? (
          <Doorway title={t("Nobody can sign in yet")}>
            <Text>
              {t("Open the link that the server printed when it started. It creates the first administrator.")}
            </Text>
          </Doorway>
        ) : (
          <Doorway title={t("Sign in")}>
            <Stack>
              <SignInForm onSignedIn={setSession} />
              <CompanyButton />
              <ForgottenLink />
            </Stack>
          </Doorway>
        );
      }}
    </Loaded>
  );
}
