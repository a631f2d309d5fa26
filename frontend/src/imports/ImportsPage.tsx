import { Anchor, Table, Title } from "@mantine/core";
import { Link } from "react-router";

import { useMine } from "../app/mine";
import { t } from "../language";
import { moment } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { ChooseFiles } from "./ChooseFiles";
import { type Import, useImports } from "./queries";

const STAGES: Record<Import["stage"], string> = {
  uploading: t("Not fully uploaded"),
  inspecting: t("Being read"),
  ready: t("Ready to import"),
  refused: t("Could not be read"),
  importing: t("Importing"),
  done: t("Imported"),
};

export function ImportsPage() {
  const mine = useMine();
  return (
    <Page title={t("Import")} width={920}>
      <Loaded query={useImports()}>
        {({ results }) => (
          <>
            <ChooseFiles />
            {results.length > 0 && (
              <>
                <Title order={2}>{t("Recent imports")}</Title>
                <Table aria-label={t("Recent imports")}>
                  <Table.Tbody>
                    {results.map(({ id, name, stage, created_by, created_at }) => (
                      <Table.Tr key={id}>
                        <Table.Th scope="row" py={0} style={{ overflowWrap: "anywhere" }}>
                          <Anchor component={Link} to={id} display="block" py={12} inherit>
                            {name}
                          </Anchor>
                        </Table.Th>
                        <Table.Td>{STAGES[stage]}</Table.Td>
                        <Table.Td>{created_by}</Table.Td>
                        <Table.Td>{moment(created_at, mine.time_zone)}</Table.Td>
                      </Table.Tr>
                    ))}
                  </Table.Tbody>
                </Table>
              </>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
