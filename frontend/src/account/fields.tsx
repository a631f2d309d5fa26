import { PasswordInput, type PasswordInputProps, TextInput, type TextInputProps } from "@mantine/core";

import { t } from "../language";

export function UsernameInput(props: TextInputProps) {
  return <TextInput label={t("Username")} autoCapitalize="none" spellCheck={false} required {...props} />;
}

export function EmailInput(props: TextInputProps) {
  return <TextInput label={t("E-mail address")} type="email" maxLength={254} {...props} />;
}

export function NewPasswordInput(props: PasswordInputProps) {
  return <PasswordInput description={t("At least 10 characters.")} autoComplete="new-password" required {...props} />;
}
