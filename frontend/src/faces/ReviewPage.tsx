import { Text } from "@mantine/core";

import { Empty } from "../ui/Empty";
import { count } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { FaceGrid } from "./FaceGrid";
import { REVIEW_QUEUE, useFaces } from "./faceList";

export function ReviewPage() {
  const query = useFaces(REVIEW_QUEUE);
  const waiting = query.data?.count ?? 0;
  const summary = waiting > 0 && <Text c="dimmed">{count(waiting, "face")} waiting, oldest first</Text>;
  return (
    <Page title="Review" width={1800} controls={summary}>
      <Loaded query={query}>
        {(faces) =>
          faces.count > 0 ? (
            <FaceGrid faces={faces} />
          ) : (
            <Empty title="Nothing to review" advice="A face shows here when a geologist submits its map." />
          )
        }
      </Loaded>
    </Page>
  );
}
