import { Button, Group, Text } from "@mantine/core";
import { Link, useSearchParams } from "react-router";

import type { FaceState } from "../api/types";
import { can, useMine } from "../app/mine";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { AddPhotos } from "../uploads/AddPhotos";
import { FaceGrid } from "./FaceGrid";
import { useFaces } from "./faceList";
import { ALL_STATES, STATES } from "./states";

const ABOUT_CORE =
  "A model learns the rocks from these photos first, and then from faces. They are never drafted or scored.";

export function FacesPage() {
  const canMap = can(useMine(), "map");
  const [search] = useSearchParams();
  const state = ALL_STATES.find((each) => each === search.get("state"));
  const isCore = search.get("kind") === "core";
  const query = useFaces({ state: state && [state], kind: isCore ? "core" : "face" });
  const filters = query.data && <Filters isCore={isCore} chosen={state} counts={query.data.counts} />;
  const whenNone = canMap
    ? "Drop photos of faces, or a folder of them, on this page. JPEG, PNG, TIFF, HEIC and WebP all work."
    : "They show here as geologists add photos.";
  return (
    <Page title={isCore ? "Core and hand samples" : "Faces"} width={1800} controls={filters}>
      {canMap && <AddPhotos key={String(isCore)} isCore={isCore} />}
      <Loaded query={query}>
        {(faces) => {
          if (faces.count > 0) return <FaceGrid faces={faces} />;
          if (!state && isCore) return <Empty title="No core yet" advice={ABOUT_CORE} />;
          if (!state) return <Empty title="No faces yet" advice={whenNone} />;
          return (
            <Empty title={`No face is ${STATES[state].label.toLowerCase()}`} advice="Choose All to see the rest." />
          );
        }}
      </Loaded>
    </Page>
  );
}

interface FilterProps {
  isCore: boolean;
  chosen: FaceState | undefined;
  counts: Record<string, number>;
}

function Filters(props: FilterProps) {
  return (
    <Group gap="xs">
      <StateFilter {...props} />
      <Button component={Link} to={props.isCore ? "." : "?kind=core"} variant="default">
        {props.isCore ? "Back to faces" : "Core and hand samples"}
      </Button>
    </Group>
  );
}

function StateFilter({ isCore, chosen, counts }: FilterProps) {
  const total = Object.values(counts).reduce((sum, amount) => sum + amount, 0);
  return (
    <Group component="nav" aria-label="States" gap={2}>
      {[undefined, ...ALL_STATES].map((state) => (
        <Button
          key={state ?? "all"}
          component={Link}
          to={`?${new URLSearchParams({ ...(isCore && { kind: "core" }), ...(state && { state }) })}`}
          variant={state === chosen ? "light" : "subtle"}
          color={state === chosen ? undefined : "gray"}
          aria-current={state === chosen || undefined}
          px="sm"
          fw={500}
        >
          {state ? STATES[state].label : "All"}
          <Text span inherit c="dimmed" ml={6}>
            {state ? counts[state] : total}
          </Text>
        </Button>
      ))}
    </Group>
  );
}
