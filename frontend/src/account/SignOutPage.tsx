import { Button, Stack, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Link, useLocation } from "react-router";

import { useIsOffline } from "../api/connection";
import { t } from "../language";
import { readJournal, storageProblem } from "../offline/journal";
import { usePendingFaces } from "../offline/pending";
import { notifyProblem } from "../ui/notify";
import { useStore } from "../ui/Store";
import { isUploading } from "../uploads/queue";
import { Doorway } from "./Doorway";
import { signOut, useSession } from "./session";

/** Signs out as soon as the server has everything, and until then says what would stay behind. */
export function SignOutPage() {
  const isAskedFor = useLocation().state === "menu";
  const isSignedIn = !!useSession().data?.user;
  // Behind any write that the face which was just left has yet to finish.
  const { isSuccess: isRead } = useQuery({
    queryKey: ["journal"],
    queryFn: readJournal,
    enabled: isSignedIn,
    gcTime: 0,
  });
  const [hasUploads] = useState(isUploading);
  const count = usePendingFaces().filter(({ isUnsent }) => isUnsent).length;
  const isStored = useStore(storageProblem) === null;
  const isOffline = useIsOffline();
  const { mutate, isIdle, isError } = useMutation({ mutationFn: signOut, onError: notifyProblem });
  const goesByItself = isAskedFor && isRead && isIdle && !hasUploads && count === 0 && !isOffline;
  useEffect(() => {
    if (goesByItself) mutate();
  }, [goesByItself, mutate]);
  return (
    <Doorway title={t("Sign out")}>
      <Stack>
        {hasUploads && <Text>{t("Photos are still uploading. Signing out stops them.")}</Text>}
        {count > 0 && (
          <Text>
            {t("Your work on {count, plural, one {# face} other {# faces}} has not reached the server.", { count })}{" "}
            {isStored
              ? t("It stays on this device, and is sent when you next sign in here.")
              : t("This device cannot store it, so signing out loses it.")}
          </Text>
        )}
        {isOffline && (
          <Text>{t("There is no network. Nobody can sign in until it returns, and the kept faces are removed.")}</Text>
        )}
        <Button loading={!isIdle && !isError} onClick={() => mutate()}>
          {t("Sign out")}
        </Button>
        <Button component={Link} to="/" variant="default">
          {t("Stay signed in")}
        </Button>
      </Stack>
    </Doorway>
  );
}
