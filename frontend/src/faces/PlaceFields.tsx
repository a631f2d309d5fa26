import { Autocomplete, type AutocompleteProps } from "@mantine/core";

import { t } from "../language";
import type { Place } from "../uploads/UploadQueue";
import { useHeadings } from "./useHeadings";

interface Props {
  level: AutocompleteProps;
  heading: AutocompleteProps;
  width?: number;
}

/** Level and heading, suggesting the names in use. */
export function PlaceFields({ level, heading, width }: Props) {
  const known = useHeadings();
  const levels = new Set(known.map((each) => each.level).filter(Boolean));
  const headings = new Set(known.filter((each) => !level.value || each.level === level.value).map(({ name }) => name));
  // Without its level, a heading's name would start a second heading.
  const fillLevel = (name: string) => {
    const [only, another] = known.filter((each) => each.name === name);
    if (only && !another && !level.value) level.onChange?.(only.level);
  };
  const shared = { placeholder: t("Optional"), maxLength: 100, w: width };
  return (
    <>
      <Autocomplete label={t("Level")} data={[...levels]} {...shared} {...level} />
      <Autocomplete label={t("Heading")} data={[...headings]} onOptionSubmit={fillLevel} {...shared} {...heading} />
    </>
  );
}

export function placeProblem({ level, heading }: Place): string | null {
  return level.trim() && !heading.trim() ? t("Name the heading as well as the level.") : null;
}
