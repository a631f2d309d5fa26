import { Alert, Button, Modal, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";

import { t } from "../language";
import { drawingsOn, isUnsent } from "../offline/entries";
import { journal } from "../offline/journal";
import { useStore } from "../ui/Store";
import type { OpenMap } from "./openMap";
import { VersionChoice } from "./VersionChoice";

/** Offers the choice where two people have changed one map, and afterwards the way back to the version not chosen. */
export function Versions(open: OpenMap) {
  const drawings = drawingsOn(open.face.id, useStore(journal));
  const [opened, { open: show, close }] = useDisclosure();
  const count = open.map.set_aside.length;
  // The server keeps whichever version is not chosen, so it must have the last stroke first.
  const button = { variant: "default", disabled: drawings.some(isUnsent), onClick: show };
  return (
    <>
      {drawings.some(({ isInConflict }) => isInConflict) ? (
        <Alert color="yellow" p="sm" title={t("This map was changed somewhere else")}>
          <Stack gap="xs">
            {t("Both versions are kept, and yours has not gone to review.")}
            <Button {...button}>{t("Compare and choose")}</Button>
          </Stack>
        </Alert>
      ) : (
        count > 0 && (
          <Button {...button}>{t("{count, plural, one {# other version} other {# other versions}}", { count })}</Button>
        )
      )}
      <Modal opened={opened} onClose={close} size="xl" title={t("Versions of this map")}>
        {opened && <VersionChoice {...open} />}
      </Modal>
    </>
  );
}
