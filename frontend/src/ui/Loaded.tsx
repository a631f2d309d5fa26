import { Button, Center, Loader } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { t } from "../language";
import { Empty } from "./Empty";

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Once there is data it stays on show, even if a later refresh fails. */
export function Loaded<Data>({ query, children }: Props<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Waiting />;
  return (
    <Empty title={t("This could not be loaded")} advice={query.error.message}>
      <Button variant="default" onClick={() => void query.refetch()}>
        {t("Try again")}
      </Button>
    </Empty>
  );
}

export function Waiting() {
  return (
    <Center py={96}>
      <Loader role="progressbar" aria-label={t("Loading")} />
    </Center>
  );
}
