import { PasswordInput, type PasswordInputProps, TextInput, type TextInputProps } from "@mantine/core";

export function UsernameInput(props: TextInputProps) {
  return <TextInput label="Username" autoCapitalize="none" spellCheck={false} required {...props} />;
}

export function NewPasswordInput(props: PasswordInputProps) {
  return <PasswordInput description="At least 10 characters." autoComplete="new-password" required {...props} />;
}
