import { Modal, NavLink, Text } from "@mantine/core";
import { Link } from "react-router";

import type { Face } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import type { Outcome } from "./bulk";

export interface Report extends Pick<Outcome, "refused"> {
  summary: string;
  faces: Face[];
}

export function BulkReport({ report: { summary, refused, faces }, close }: { report: Report; close: () => void }) {
  const mine = useMine();
  const title = t("{count, plural, one {# face was left as it is} other {# faces were left as they are}}", {
    count: refused.length,
  });
  return (
    <Modal opened onClose={close} title={title} size="lg">
      <Text size="sm" mb="xs">
        {summary}
      </Text>
      {refused.map(({ id, message }) => (
        <NavLink
          key={id}
          component={Link}
          to={pathIn(mine.id, `faces/${id}`)}
          label={faces.find((face) => face.id === id)?.name}
          description={message}
        />
      ))}
    </Modal>
  );
}
