import { Button } from "@mantine/core";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { useMyUnfinished } from "../faces/faceList";
import { t } from "../language";

/** Leads from a submitted map to the most urgent face of My work. */
export function NextFace({ after }: { after: string }) {
  const mine = useMine();
  const next = useMyUnfinished().data?.results.find(({ id }) => id !== after);
  if (!next) return null;
  return (
    <Button component={Link} to={pathIn(mine.id, `faces/${next.id}`)} variant="default" title={next.name}>
      {t("Map {name} next", { name: next.name })}
    </Button>
  );
}
