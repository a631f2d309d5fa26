import { Accordion, Alert, Anchor, Badge, Button, Pagination, Stack, Table, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";

import { can, classWithId, useMine } from "../../app/mine";
import { t } from "../../language";
import { useConventions } from "../../survey/conventions";
import { ClassName } from "../../ui/ClassName";
import { moment } from "../../ui/format";
import { notifyProblem } from "../../ui/notify";
import { volumeIn } from "../../ui/units";
import { useAddress } from "../address";
import { type Build, buildAgain, BUILDS_A_PAGE, useBuilds } from "../queries";

const CAUSES: Record<Build["changes"][number]["cause"], string> = {
  accepted: t("Accepted"),
  imported: t("Imported"),
  withdrawn: t("Withdrawn"),
  moved: t("Moved by survey"),
  merged: t("Domains merged"),
  asked: t("Built again on request"),
};

/** Each build of the model, the newest first. */
export function BuildList({ shown }: { shown: number | null }) {
  const mine = useMine();
  const [page, setPage] = useState(1);
  const { results = [], count = 0, problem } = useBuilds(page).data ?? {};
  const again = useMutation({ mutationFn: () => buildAgain(mine.id), onError: notifyProblem });
  return (
    <Stack gap="xs">
      {problem && (
        <Alert color="red" p="sm" title={t("The last update failed")}>
          {problem}
          {can(mine, "map") && (
            <Button variant="default" mt="xs" fullWidth loading={again.isPending} onClick={() => again.mutate()}>
              {t("Try again")}
            </Button>
          )}
        </Alert>
      )}
      {count === 0 && <Text size="sm">{t("The first version is built when a placed face is accepted.")}</Text>}
      <Accordion key={shown} defaultValue={String(shown)} mx={-12} mt={problem ? 0 : -12}>
        {results.map((build) => (
          <Accordion.Item key={build.number} value={String(build.number)}>
            <Accordion.Control px="sm">
              <Text span size="sm" fw={600} mr="xs">
                {t("Version {number}", { number: build.number })}
              </Text>
              {build.number === shown && <Badge component="span">{t("On show")}</Badge>}
              <Text span display="block" size="xs" c="dimmed">
                {moment(build.finished_at, mine.time_zone)}
              </Text>
            </Accordion.Control>
            <Accordion.Panel>
              <Details build={build} isShown={build.number === shown} isLatest={page === 1 && build === results[0]} />
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
      <Pagination total={Math.ceil(count / BUILDS_A_PAGE)} value={page} siblings={0} gap={4} onChange={setPage} />
    </Stack>
  );
}

function Details({ build, isShown, isLatest }: { build: Build; isShown: boolean; isLatest: boolean }) {
  const mine = useMine();
  const { unit } = useConventions();
  const { choose } = useAddress();
  const { number, volumes, changes, change_count, faces, rebuilt } = build;
  return (
    <Stack gap="xs">
      <Table fz="xs" horizontalSpacing={3} verticalSpacing={4} tabularNums>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("Whole mine")}</Table.Th>
            <Table.Th ta="right">{t("Volume")}</Table.Th>
            <Table.Th ta="right">{t("Change")}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {volumes.map(({ class_id, cubic_metres, change }) => {
            const { name = t("Unknown"), colour } = classWithId(mine, "domain", class_id) ?? {};
            return (
              <Table.Tr key={class_id}>
                <Table.Td>
                  <ClassName name={name} colour={colour} />
                </Table.Td>
                {[volumeIn(unit, cubic_metres), volumeIn(unit, change, "exceptZero")].map((figure, column) => (
                  <Table.Td key={column} ta="right" style={{ whiteSpace: "nowrap" }}>
                    {figure}
                  </Table.Td>
                ))}
              </Table.Tr>
            );
          })}
        </Table.Tbody>
      </Table>
      <div>
        <Text size="xs" fw={700}>
          {t("What changed")}
        </Text>
        {changes.map(({ cause, face_id, name }, index) => (
          <Text key={index} size="xs" lh="24px">
            {CAUSES[cause]}
            {face_id && ": "}
            {face_id && (
              <Anchor component="button" inherit underline="always" onClick={() => choose({ face: face_id })}>
                {name}
              </Anchor>
            )}
          </Text>
        ))}
        {change_count > changes.length && (
          <Text size="xs">{t("And {count, number} more.", { count: change_count - changes.length })}</Text>
        )}
        <Text size="xs" c="dimmed">
          {t("The ground round {rebuilt, number} of {faces, number} faces was rebuilt.", { rebuilt, faces })}
        </Text>
      </div>
      {!isShown && (
        <Button variant="default" onClick={() => choose({ build: isLatest ? null : String(number) })}>
          {t("Show this version")}
        </Button>
      )}
    </Stack>
  );
}
