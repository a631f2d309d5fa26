import { Menu } from "@mantine/core";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";

/** Items for a menu in a face's header. */
export function FaceExports({ faceId }: { faceId: string }) {
  const mine = useMine();
  return (
    <>
      <Menu.Item component="a" href={`/api/v1/mines/${mine.id}/faces/${faceId}/sheet`} download>
        {t("Face sheet (PDF)")}
      </Menu.Item>
      <Menu.Item component={Link} to={pathIn(mine.id, `exports?face=${faceId}`)}>
        {t("Export this face…")}
      </Menu.Item>
    </>
  );
}
