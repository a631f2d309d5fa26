import { Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";

import { Form } from "./Form";

interface Props<Result> {
  action: string;
  send: () => Promise<Result>;
  onDone: (result: Result) => void;
  onRefused?: (error: Error) => void;
  children: ReactNode;
}

/** The body of a dialog that says what a step does before it is taken. */
export function Confirm<Result>({ children, ...step }: Props<Result>) {
  return (
    <Form form={useForm()} {...step}>
      <Text size="sm">{children}</Text>
    </Form>
  );
}
