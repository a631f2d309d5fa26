import { TextInput, type TextInputProps } from "@mantine/core";

import { t } from "../language";
import { isTypedNumber, NUMBER_PATTERN } from "./typedNumbers";

/** Mantine's number field drops what it cannot read, which turns a pasted `8,651,234.321` into another number. */
export function NumberField({ unit, error, ...props }: TextInputProps & { unit?: string }) {
  const text = String(props.value ?? "");
  const isWrong = !/^[\s+\-.,]*$/.test(text) && !isTypedNumber(text);
  return (
    <TextInput
      pattern={NUMBER_PATTERN}
      autoComplete="off"
      rightSection={unit}
      rightSectionPointerEvents="none"
      error={isWrong ? t("Write it like 1234.5") : error}
      {...props}
    />
  );
}
