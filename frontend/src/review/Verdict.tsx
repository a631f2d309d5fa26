import { Button, Group, Kbd, Text } from "@mantine/core";

import { usePageKeys } from "../face/usePageKeys";
import { t } from "../language";

interface Props {
  mayAccept: boolean;
  isSending: boolean;
  isCorrecting: boolean;
  hasComments: boolean;
  onAccept: () => void;
  onReject: () => void;
  onCorrect: () => void;
  onDiscard: () => void;
}

const withKey = (name: string) => ({ "aria-keyshortcuts": name, rightSection: <Kbd aria-hidden>{name}</Kbd> });
const KEYS = { accept: withKey("Y"), correct: withKey("C"), reject: withKey("N") };

/** Accept, correct and accept, or reject. While correcting, the single keys belong to the drawing tools. */
export function Verdict({
  isSending,
  isCorrecting,
  hasComments,
  onAccept,
  onReject,
  onCorrect,
  onDiscard,
  ...props
}: Props) {
  // Comments go only with a rejection, so accepting would drop them unseen.
  const mayAccept = props.mayAccept && !hasComments;
  const accept = () => mayAccept && !isSending && onAccept();
  const whenLooking = (act: () => void) => () => !isCorrecting && !isSending && act();
  usePageKeys({
    "mod+Enter": accept,
    y: whenLooking(accept),
    n: whenLooking(onReject),
    c: whenLooking(() => mayAccept && onCorrect()),
  });
  const acceptance = { disabled: !mayAccept, loading: isSending, onClick: onAccept };
  return (
    <>
      {isCorrecting ? (
        <>
          <Button {...acceptance} aria-keyshortcuts="Control+Enter">
            {t("Accept with my corrections")}
          </Button>
          <Button variant="default" disabled={isSending} onClick={onDiscard}>
            {t("Discard my corrections")}
          </Button>
        </>
      ) : (
        <>
          <Button {...acceptance} {...KEYS.accept}>
            {t("Accept")}
          </Button>
          <Group grow gap="xs">
            <Button variant="default" px={4} disabled={!mayAccept || isSending} onClick={onCorrect} {...KEYS.correct}>
              {t("Correct")}
            </Button>
            <Button variant="default" px={4} disabled={isSending} onClick={onReject} {...KEYS.reject}>
              {t("Reject")}
            </Button>
          </Group>
        </>
      )}
      {hasComments && (
        <Text size="xs" c="dimmed">
          {t("Comments go back with a rejection. Remove them to accept the map.")}
        </Text>
      )}
    </>
  );
}
