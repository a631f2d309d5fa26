import { Alert, Button, Stack } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { ApiError } from "../api/errors";

interface Props<Values, Result> {
  form: UseFormReturnType<Values>;
  /** The label of the button. */
  action: string;
  send: (values: Values) => Promise<Result>;
  onDone?: (result: Result) => void;
  /** Where given, it takes the place of the message above the button. */
  onRefused?: (error: Error) => void;
  children: ReactNode;
}

/** Sends a form, and shows a refusal beside the field that it names, or else above the button. */
export function Form<Values extends object, Result>(props: Props<Values, Result>) {
  const { form, action, send, onDone, onRefused, children } = props;
  const fieldsOf = (error: Error) => (error instanceof ApiError ? error.fields : {});
  const { mutate, error, isPending } = useMutation({
    mutationFn: send,
    onSuccess: (result) => onDone?.(result),
    onError: (problem) => {
      form.setErrors(fieldsOf(problem));
      onRefused?.(problem);
    },
  });
  const isBesideField = error && Object.keys(fieldsOf(error)).some((name) => name in form.getValues());
  return (
    <form onSubmit={form.onSubmit(() => mutate(form.getValues()))}>
      <Stack>
        {children}
        {error && !isBesideField && !onRefused && <Alert color="red">{error.message}</Alert>}
        <Button type="submit" loading={isPending}>
          {action}
        </Button>
      </Stack>
    </form>
  );
}
