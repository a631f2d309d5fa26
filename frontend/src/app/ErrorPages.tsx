import { Button } from "@mantine/core";
import { Link, useRouteError } from "react-router";

import { messageOf } from "../api/errors";
import { Empty } from "../ui/Empty";

export function NoSuchPlace({ title }: { title: string }) {
  return (
    <Empty title={title} advice="Check the address, or ask an administrator.">
      <Button component={Link} to="/">
        Go to your work
      </Button>
    </Empty>
  );
}

export function NotFoundPage() {
  return <NoSuchPlace title="There is no such page" />;
}

/** Also what a page that stayed open through an upgrade shows, since the files that it asks for are gone. */
export function CrashPage() {
  return (
    <Empty title="This page could not be shown" advice={messageOf(useRouteError())}>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Empty>
  );
}
