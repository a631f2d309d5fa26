import { Group, Stack } from "@mantine/core";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { Loaded } from "../ui/Loaded";
import { BulkActions } from "./BulkActions";
import { CaptureDates } from "./CaptureDates";
import { FaceGrid } from "./FaceGrid";
import { useFaces, usePlaces } from "./faceList";
import classes from "./faces.module.css";
import { FilterLink } from "./FilterLink";
import { placeQueryOf, queryOf, useFilters } from "./filters";
import { NoFaces } from "./NoFaces";
import { GROUP_TITLES, OrderSelect } from "./orders";
import { PlaceNavigator, PlaceSelect } from "./PlaceNavigator";
import { SearchBox } from "./SearchBox";
import { SelectAll } from "./SelectBox";
import { ALL_STATES, STATES } from "./states";
import { useSelection } from "./useSelection";

export function FaceFinder() {
  const { filters, order, isNarrowed } = useFilters();
  const query = useFaces({ ...queryOf(filters), ...placeQueryOf(filters), order });
  const { data: places } = usePlaces(queryOf(filters));
  const selection = useSelection(query.data?.results ?? []);
  if (query.data?.count === 0 && !isNarrowed && !query.isPlaceholderData) return <NoFaces />;
  const hasPlaces = places && (!filters.kind || places.headings.length > 0);
  return (
    <div className={classes.finder}>
      {hasPlaces && <PlaceNavigator places={places} />}
      <Stack gap="xs" flex={1} miw={0}>
        <Group gap="xs">
          {hasPlaces && <PlaceSelect places={places} />}
          <SearchBox />
          <CaptureDates />
          <OrderSelect />
        </Group>
        <Group gap={2} justify="space-between">
          {query.data && <StateFilter counts={query.data.counts} />}
          <SelectAll selection={selection} />
        </Group>
        <Loaded query={query}>
          {(faces) =>
            faces.count > 0 ? (
              <FaceGrid faces={faces} groupTitle={GROUP_TITLES[order]} selection={selection} />
            ) : (
              <NoFaces />
            )
          }
        </Loaded>
        <BulkActions selection={selection} />
      </Stack>
    </div>
  );
}

function StateFilter({ counts }: Pick<Schemas["FacePage"], "counts">) {
  const { filters, addressWith } = useFilters();
  const total = Object.values(counts).reduce((sum, each) => sum + each, 0);
  const present = ALL_STATES.filter((state) => state === filters.state || counts[state]);
  return (
    <Group component="nav" aria-label={t("States")} gap={2}>
      {[undefined, ...present].map((state) => (
        <FilterLink
          key={state ?? "all"}
          to={addressWith({ state })}
          isCurrent={state === filters.state}
          label={state ? STATES[state].label : t("All")}
          count={state ? counts[state] : total}
        />
      ))}
    </Group>
  );
}
