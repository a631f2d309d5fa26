import { Pagination } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { useMine } from "../app/mine";
import { Loaded } from "../ui/Loaded";

interface Props<Data> {
  /** What the list is of. Another starts from its first page. */
  of: string[];
  size?: number;
  fetchPage: (page: { offset: number; limit: number }) => Promise<Data>;
  children: (data: Data) => ReactNode;
}

export function Paged<Data extends { count: number }>({ of, size = 50, fetchPage, children }: Props<Data>) {
  const name = JSON.stringify([useMine().id, ...of]);
  const [turned, setTurned] = useState({ name, page: 1 });
  const page = turned.name === name ? turned.page : 1;
  const query = useQuery({
    queryKey: ["survey", name, page],
    queryFn: () => fetchPage({ offset: (page - 1) * size, limit: size }),
    placeholderData: keepPreviousData,
  });
  const pages = Math.max(1, Math.ceil((query.data?.count ?? 0) / size));
  if (query.data && page > pages) setTurned({ name, page: pages });
  return (
    <>
      <Loaded query={query}>{children}</Loaded>
      <Pagination total={pages} value={page} onChange={(next) => setTurned({ name, page: next })} />
    </>
  );
}
