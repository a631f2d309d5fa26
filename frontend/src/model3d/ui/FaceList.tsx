import { Pagination, Stack, Text, TextInput, UnstyledButton } from "@mantine/core";
import { useState } from "react";

import { placeOf, StateBadge } from "../../faces/states";
import { t } from "../../language";
import type { ListedFace } from "../queries";
import classes from "./model.module.css";

const FACES_A_PAGE = 50;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The way to a face with no pointer, or no WebGL. */
export function FaceList({
  faces,
  selected,
  onSelect,
}: {
  faces: ListedFace[];
  selected: string | null;
  onSelect: (faceId: string) => void;
}) {
  const [{ search, page }, setView] = useState({ search: "", page: 1 });
  const words = plain(search).split(/\s+/);
  const found = faces.filter((face) => words.every((word) => plain(`${face.name} ${placeOf(face)}`).includes(word)));
  const pages = Math.ceil(found.length / FACES_A_PAGE);
  const first = (Math.min(page, pages) - 1) * FACES_A_PAGE;
  return (
    <Stack gap="xs">
      <TextInput
        type="search"
        aria-label={t("Search")}
        placeholder={t("Search")}
        value={search}
        onChange={({ target }) => setView({ search: target.value, page: 1 })}
      />
      {found.length === 0 && <Text size="sm">{t("Nothing matches")}</Text>}
      <div role="group" aria-label={t("Faces")}>
        {found.slice(first, first + FACES_A_PAGE).map((face) => (
          <UnstyledButton
            key={face.id}
            className={classes.row}
            aria-pressed={face.id === selected}
            onClick={() => onSelect(face.id)}
          >
            <span className={classes.rowWords}>
              <Text span size="sm" lh={1.3} truncate>
                {face.name}
              </Text>
              <Text span size="xs" lh={1.3} c="dimmed" truncate>
                {placeOf(face)}
              </Text>
            </span>
            <StateBadge state={face.state} />
          </UnstyledButton>
        ))}
      </div>
      <Pagination
        total={pages}
        value={page}
        siblings={0}
        gap={4}
        onChange={(chosen) => setView({ search, page: chosen })}
      />
    </Stack>
  );
}
