import { Group, Pagination, Text } from "@mantine/core";
import { Link, Navigate, useNavigate } from "react-router";

import type { Face, Schemas } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { dayOf } from "../ui/format";
import { Generated } from "../ui/Generated";
import { PAGE_SIZE, usePaging } from "./faceList";
import classes from "./faces.module.css";
import { placeOf, StateBadge } from "./states";

export function FaceGrid({ faces: { results, count } }: { faces: Schemas["FacePage"] }) {
  const { page, addressOf } = usePaging();
  const navigate = useNavigate();
  const pages = Math.ceil(count / PAGE_SIZE);
  if (page > pages && results.length === 0) return <Navigate to={addressOf(pages)} replace />;
  const siblings = results.map(({ id }) => id);
  return (
    <>
      <ul className={classes.grid} aria-label="Faces">
        {results.map((face) => (
          <li key={face.id}>
            <FaceCard face={face} siblings={siblings} />
          </li>
        ))}
      </ul>
      <Pagination
        total={pages}
        value={page}
        onChange={(next) => void navigate(addressOf(next))}
        withControls={false}
        hideWithOnePage
        mx="auto"
      />
    </>
  );
}

function FaceCard({ face, siblings }: { face: Face; siblings: string[] }) {
  const mine = useMine();
  return (
    <Link to={pathIn(mine.id, `faces/${face.id}`)} state={siblings} className={classes.card}>
      <img src={face.urls.thumbnail} alt="" loading="lazy" draggable={false} />
      <div className={classes.caption}>
        <Group justify="space-between" gap="xs" wrap="nowrap">
          <Text size="sm" fw={600} truncate title={face.name}>
            {face.name}
          </Text>
          <StateBadge state={face.state} />
        </Group>
        <Text size="xs" c="dimmed" truncate mt={2}>
          {[placeOf(face), dayOf(face.created_at, mine.time_zone)].filter(Boolean).join(" · ")}
        </Text>
      </div>
      {face.photo.is_generated && <Generated pos="absolute" top={8} left={8} bg="dark.8" />}
    </Link>
  );
}
