import { Badge, Pagination, Table, Title } from "@mantine/core";
import { useState } from "react";

import { t } from "../language";
import { Loaded } from "../ui/Loaded";
import { type Import, REMARKS_AT_ONCE, useRemarks } from "./queries";

export function Remarks({ upload }: { upload: Import }) {
  const [page, setPage] = useState(1);
  const title = upload.report ? t("What did not come in") : t("What will not come in");
  return (
    <Loaded query={useRemarks(upload, page)}>
      {({ count, results }) =>
        count > 0 && (
          <>
            <Title order={2}>{title}</Title>
            <Table aria-label={title} style={{ overflowWrap: "anywhere" }}>
              <Table.Tbody>
                {results.map(({ is_problem, file, text, times }, row) => (
                  <Table.Tr key={row}>
                    <Table.Td w={130}>
                      <Badge color={is_problem ? "red" : "gray"}>{is_problem ? t("Problem") : t("Passed over")}</Badge>
                    </Table.Td>
                    <Table.Td w="30%">{file}</Table.Td>
                    <Table.Td>
                      {text.charAt(0).toUpperCase() + text.slice(1)} {times > 1 && t("({times} times)", { times })}
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
            {count > REMARKS_AT_ONCE && (
              <Pagination total={Math.ceil(count / REMARKS_AT_ONCE)} value={page} onChange={setPage} />
            )}
          </>
        )
      }
    </Loaded>
  );
}
