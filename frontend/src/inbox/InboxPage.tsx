import { Button, Group, Pagination, Stack } from "@mantine/core";
import { useState } from "react";

import { useMine } from "../app/mine";
import { t } from "../language";
import { DialogButton } from "../ui/DialogButton";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { EmailForm } from "./EmailForm";
import { Entry } from "./Entry";
import { PAGE_SIZE, saveOwnEmail, useMarkRead, useNotices, useOwnEmail, useUnread } from "./queries";

export function InboxPage() {
  const mine = useMine();
  const [page, setPage] = useState(1);
  const ownEmail = useOwnEmail();
  const markRead = useMarkRead();
  const controls = (
    <Group gap="xs">
      {useUnread() > 0 && (
        <Button variant="default" loading={markRead.isPending} onClick={() => markRead.mutate({})}>
          {t("Mark all as read")}
        </Button>
      )}
      <DialogButton label={t("Your e-mail address")}>
        {(close) => (
          <Loaded query={ownEmail}>
            {({ email }) => <EmailForm email={email} save={(values) => saveOwnEmail(mine.id, values)} close={close} />}
          </Loaded>
        )}
      </DialogButton>
    </Group>
  );
  return (
    <Page title={t("Inbox")} controls={controls} width={920}>
      <Loaded query={useNotices(page)}>
        {({ count, results }) =>
          count === 0 ? (
            <Empty
              title={t("Your inbox is empty")}
              advice={t("You are told here when a map that you submitted is rejected, corrected or withdrawn.")}
            />
          ) : (
            <>
              <Stack component="ul" aria-label={t("Inbox")} gap="xs" m={0} p={0}>
                {results.map((notice) => (
                  <Entry key={notice.id} notice={notice} />
                ))}
              </Stack>
              <Pagination total={Math.ceil(count / PAGE_SIZE)} value={page} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
