import { Button, Group, Paper, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import { useEffect } from "react";
import { Link } from "react-router";

import { queryClient } from "../api/queryClient";
import type { Schemas } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { Figure } from "../ui/Figure";

export function Report({ report }: { report: Schemas["ImportReport"] }) {
  const mine = useMine();
  // A worker added the classes, so no request of this page's has told of them.
  useEffect(() => void queryClient.invalidateQueries({ queryKey: ["mines"] }), []);
  return (
    <Paper p="lg">
      <Stack>
        <Title order={2}>{t("What came in")}</Title>
        <SimpleGrid cols={{ base: 2, xs: 4 }}>
          <Figure label={t("New photos")} value={report.new}>
            {report.known > 0 &&
              t("{count, plural, one {# was there already} other {# were there already}}", { count: report.known })}
          </Figure>
          <Figure label={t("Areas")} value={report.regions} />
          <Figure label={t("Masks")} value={report.masks} />
          <Figure label={t("Objects")} value={report.boxes} />
        </SimpleGrid>
        {report.new_classes.length > 0 && (
          <Text>{t("New classes: {names}", { names: report.new_classes.join(", ") })}</Text>
        )}
        <Group gap="sm">
          <Button component={Link} to={pathIn(mine.id)}>
            {t("See the faces")}
          </Button>
          <Button component={Link} to={pathIn(mine.id, "imports")} variant="default">
            {t("Import more")}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
