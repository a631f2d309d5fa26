import { ActionIcon, Indicator } from "@mantine/core";
import { IconInbox } from "@tabler/icons-react";
import { NavLink } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { useUnread } from "./queries";

const MOST_SHOWN = 99;

export function InboxButton() {
  const count = useUnread();
  const label = t("{count, plural, =0 {Inbox} other {Inbox, # unread}}", { count });
  return (
    <ActionIcon
      component={NavLink}
      to={pathIn(useMine().id, "inbox")}
      size="var(--target)"
      variant="subtle"
      color="gray"
      aria-label={label}
      title={label}
    >
      <Indicator label={count} maxValue={MOST_SHOWN} disabled={count === 0} size={16} display="flex" aria-hidden>
        <IconInbox size={22} stroke={1.5} />
      </Indicator>
    </ActionIcon>
  );
}
