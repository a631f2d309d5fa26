import { Stack, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { useLocation } from "react-router";

import { answer, api } from "../api/client";
import { t } from "../language";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { BackToSignIn, Doorway } from "./Doorway";
import { NewPasswordInput, UsernameInput } from "./fields";
import { useSignInOptions } from "./options";
import { prepareSignIn } from "./session";

export function ResetPasswordPage() {
  const token = decodeURIComponent(useLocation().hash.slice(1));
  return (
    <Loaded query={useSignInOptions()}>
      {({ can_reset }) => (
        <Doorway title={t("Choose a new password")}>
          <Stack>
            {token && <NewPassword token={token} />}
            {!token && can_reset && <AskForLink />}
            {!token && !can_reset && <Text>{t("Ask a site administrator to set a new password for you.")}</Text>}
            <BackToSignIn />
          </Stack>
        </Doorway>
      )}
    </Loaded>
  );
}

function AskForLink() {
  const form = useForm({ initialValues: { name: "" } });
  const [isSent, setIsSent] = useState(false);
  if (isSent) {
    return (
      <Text role="status">
        {t("If you have set your e-mail address here, a link is on its way. If none comes, ask a site administrator.")}
      </Text>
    );
  }
  return (
    <Form
      form={form}
      action={t("E-mail me a link")}
      send={(body) => prepareSignIn().then(() => answer(api.POST("/api/v1/password/forgotten", { body })))}
      onDone={() => setIsSent(true)}
    >
      <UsernameInput label={t("Username or e-mail address")} autoFocus {...form.getInputProps("name")} />
    </Form>
  );
}

function NewPassword({ token }: { token: string }) {
  const form = useForm({ initialValues: { password: "" } });
  return (
    <Form
      form={form}
      action={t("Change password")}
      send={({ password }) =>
        prepareSignIn().then(() => answer(api.POST("/api/v1/password/reset", { body: { token, password } })))
      }
      onDone={() => location.replace("/")}
    >
      <NewPasswordInput label={t("New password")} autoFocus {...form.getInputProps("password")} />
    </Form>
  );
}
