import { Button, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Link, useLocation } from "react-router";

import { answer, api } from "../api/client";
import { notifyProblem } from "../ui/notify";
import { isUploading } from "../uploads/queue";
import { Doorway } from "./Doorway";

async function signOut(): Promise<void> {
  await answer(api.DELETE("/api/v1/session"));
  // A fresh page holds nothing of this person's for the next one: no cached answers, and no uploads.
  location.replace("/");
}

/** A page of its own, so that an open face saves its drawing on the way here, as it does on the way anywhere. */
export function SignOutPage() {
  const isAskedFor = useLocation().state === "menu";
  const [hasUploads] = useState(isUploading);
  const { mutate, isPending } = useMutation({ mutationFn: signOut, onError: notifyProblem });
  useEffect(() => {
    if (isAskedFor && !hasUploads) mutate();
  }, [isAskedFor, hasUploads, mutate]);
  return (
    <Doorway title="Sign out">
      <Stack>
        {hasUploads && <Text>Photos are still uploading. Signing out stops them.</Text>}
        <Button loading={isPending} onClick={() => mutate()}>
          Sign out
        </Button>
        <Button component={Link} to="/" variant="default">
          Stay signed in
        </Button>
      </Stack>
    </Doorway>
  );
}
