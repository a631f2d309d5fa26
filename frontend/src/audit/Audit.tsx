import { Anchor, Group, NativeSelect, Pagination, Paper, Stack, Table, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";

import { answer, api, inMine } from "../api/client";
import type { Schemas } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { moment } from "../ui/format";
import { Generated } from "../ui/Generated";
import { Loaded } from "../ui/Loaded";

const PAGE_SIZE = 50;
const TYPING_MS = 250;
const TOPICS = [
  { value: "maps", label: t("Photos and maps") },
  { value: "mine", label: t("Settings, data and models") },
  { value: "accounts", label: t("Sign-ins and accounts") },
] as const;

export function Audit() {
  const mine = useMine();
  const [filter, setFilter] = useState({ person: "", topic: "", day: "", page: 1 });
  const [{ person, topic, day, page }] = useDebouncedValue(filter, TYPING_MS);
  const query = {
    person: person.trim() || undefined,
    topic: TOPICS.find(({ value }) => value === topic)?.value,
    day: day || undefined,
    limit: PAGE_SIZE,
    offset: (page - 1) * PAGE_SIZE,
  };
  const deeds = useQuery({
    queryKey: ["audit", mine.id, query],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/audit", { params: { ...inMine(mine.id).params, query } })),
    placeholderData: keepPreviousData,
  });
  const field = (name: "person" | "topic" | "day") => ({
    value: filter[name],
    onChange: ({ target }: { target: { value: string } }) => setFilter({ ...filter, [name]: target.value, page: 1 }),
  });
  return (
    <Stack>
      <Group align="end">
        <NativeSelect
          label={t("About")}
          data={[{ value: "", label: t("Everything") }, ...TOPICS]}
          {...field("topic")}
        />
        <TextInput label={t("Username")} autoCapitalize="none" maxLength={150} {...field("person")} />
        <TextInput label={t("Day")} type="date" {...field("day")} />
      </Group>
      <Loaded query={deeds}>
        {({ count, results }) =>
          count === 0 ? (
            <Empty title={t("Nothing is on record")} advice={t("Try another person or day.")} />
          ) : (
            <>
              <Deeds deeds={results} />
              <Pagination
                total={Math.ceil(count / PAGE_SIZE)}
                value={filter.page}
                onChange={(next) => setFilter({ ...filter, page: next })}
              />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

function Deeds({ deeds }: { deeds: Schemas["Deed"][] }) {
  const mine = useMine();
  const body = deeds.map(({ at, actor, action, subject, face_id, face_name, is_simulated }) => [
    <Text size="sm" c="dimmed" textWrap="nowrap">
      {moment(at, mine.time_zone)}
    </Text>,
    actor?.username ?? t("The site itself"),
    <>
      {action} {is_simulated && <Generated>{t("Simulated")}</Generated>}
    </>,
    <Text size="sm" style={{ overflowWrap: "anywhere" }}>
      {face_id && (
        <Anchor component={Link} to={pathIn(mine.id, `faces/${face_id}/history`)} inherit underline="always" mr="xs">
          {face_name}
        </Anchor>
      )}
      {subject}
    </Text>,
  ]);
  return (
    <Paper>
      <Table horizontalSpacing="md" data={{ head: [t("When"), t("Who"), t("What"), t("Details")], body }} />
    </Paper>
  );
}
