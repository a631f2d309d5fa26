import { PasswordInput } from "@mantine/core";
import { useForm } from "@mantine/form";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { Form } from "../ui/Form";
import { UsernameInput } from "./fields";
import { signIn } from "./session";

interface Props {
  /** Where only this person may sign in. */
  username?: string;
  onSignedIn: (session: Schemas["Session"]) => void;
}

export function SignInForm({ username, onSignedIn }: Props) {
  const form = useForm({ initialValues: { username: username ?? "", password: "" } });
  // Not left until the form is done: that waits for the page's requests, which wait for this.
  const send = (values: Schemas["SignInRequest"]) => signIn(values).then(onSignedIn);
  return (
    <Form form={form} action={t("Sign in")} send={send}>
      <UsernameInput
        autoComplete="username"
        autoFocus={!username}
        readOnly={!!username}
        {...form.getInputProps("username")}
      />
      <PasswordInput
        label={t("Password")}
        autoComplete="current-password"
        data-autofocus
        required
        {...form.getInputProps("password")}
      />
    </Form>
  );
}
