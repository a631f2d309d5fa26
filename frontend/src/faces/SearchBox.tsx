import { TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import { useNavigate } from "react-router";

import { t } from "../language";
import { useFilters } from "./filters";

const PAUSE_MS = 250;

export function SearchBox() {
  const { filters, addressWith } = useFilters();
  const navigate = useNavigate();
  // What has been typed and is not in the address yet.
  const [typed, setTyped] = useState<string | null>(null);
  const send = useDebouncedCallback(async (search: string) => {
    // One search is one step for Back, however many pauses it took.
    await navigate(addressWith({ search }), { replace: Boolean(filters.search && search), flushSync: true });
    setTyped((latest) => (latest === search ? null : latest));
  }, PAUSE_MS);
  return (
    <TextInput
      type="search"
      aria-label={t("Search")}
      placeholder={t("Name, file, level or heading")}
      leftSection={<IconSearch size={18} aria-hidden />}
      flex="1 1 140px"
      maxLength={255}
      value={typed ?? filters.search ?? ""}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        send(value);
      }}
    />
  );
}
