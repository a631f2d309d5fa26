import { TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import type { ReactNode } from "react";

import { t } from "../language";
import { Empty } from "../ui/Empty";
import { Paged } from "./Paged";

interface Props<Item> {
  label: string;
  /** What stands there while the mine has none at all. */
  none: { title: string; advice: string };
  fetchPage: (query: { search: string; offset: number; limit: number }) => Promise<{ count: number; results: Item[] }>;
  children: (items: Item[]) => ReactNode;
}

export function Searched<Item>({ label, none, fetchPage, children }: Props<Item>) {
  const [search, setSearch] = useDebouncedState("", 200);
  const nothing = search ? { title: t("Nothing matches"), advice: t("Try a shorter part of the name.") } : none;
  return (
    <>
      <TextInput
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        maw={360}
        leftSection={<IconSearch size={18} />}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Paged of={[label, search]} fetchPage={(page) => fetchPage({ ...page, search })}>
        {({ results }) => (results.length ? children(results) : <Empty {...nothing} />)}
      </Paged>
    </>
  );
}
