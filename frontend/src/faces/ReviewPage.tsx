import { Text } from "@mantine/core";

import { t } from "../language";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { FaceGrid } from "./FaceGrid";
import { REVIEW_QUEUE, useFaces } from "./faceList";

export function ReviewPage() {
  const query = useFaces(REVIEW_QUEUE);
  const waiting = query.data?.count ?? 0;
  const summary = waiting > 0 && (
    <Text c="dimmed">
      {t("{count, plural, one {# face} other {# faces}} waiting, oldest first", { count: waiting })}
    </Text>
  );
  return (
    <Page title={t("Review")} width={1800} controls={summary}>
      <Loaded query={query}>
        {(faces) =>
          faces.count > 0 ? (
            <FaceGrid faces={faces} />
          ) : (
            <Empty title={t("Nothing to review")} advice={t("A face shows here when a geologist submits its map.")} />
          )
        }
      </Loaded>
    </Page>
  );
}
