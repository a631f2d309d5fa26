import { Group, Modal, Pagination, Stack, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { answer, api } from "../api/client";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Loaded } from "../ui/Loaded";
import { queryOf, useAddress } from "./address";
import { ExportMenu } from "./ExportMenu";
import { FaceRows } from "./FaceRows";
import { Nothing } from "./FigureTable";
import { TAGS } from "./tags";
import { days, type Kpis, modelName } from "./words";

const PAGE_SIZE = 25;

/** The faces behind the figure that the address names. */
export function FacesDialog({ kpis }: { kpis: Kpis }) {
  const { selection, withFilters, go } = useAddress();
  const { of, start = kpis.total.start, end = kpis.total.end, model } = selection;
  const period = of.includes("open") ? t("Now") : days({ start, end });
  return (
    <Modal
      opened={of.length > 0}
      onClose={() => go(withFilters({}))}
      title={[...of.map((tag) => TAGS[tag]), model && modelName(model), period].filter(Boolean).join(" · ")}
      size={1240}
    >
      {of.length > 0 && <FaceList />}
    </Modal>
  );
}

function FaceList() {
  const mine = useMine();
  const { filters, selection, page, withSelection, go } = useAddress();
  const paging = { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const params = { path: { mine_id: mine.id }, query: { ...queryOf(filters, selection), of: selection.of, ...paging } };
  const query = useQuery({
    queryKey: ["kpi-faces", params],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/kpis/faces", { params })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ count, results }) =>
        count === 0 ? (
          <Nothing />
        ) : (
          <Stack gap="xs">
            <Group justify="space-between">
              <Text size="sm">{t("{count, number} in all", { count })}</Text>
              <ExportMenu selection={selection} />
            </Group>
            <FaceRows rows={results} of={selection.of} />
            <Pagination
              total={Math.ceil(count / PAGE_SIZE)}
              value={page}
              onChange={(next) => go(withSelection(selection, next), { replace: true })}
            />
          </Stack>
        )
      }
    </Loaded>
  );
}
