import { Button, Group } from "@mantine/core";
import { useState } from "react";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { WithConventions } from "../survey/WithConventions";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { usePageTitle } from "../ui/usePageTitle";
import { useAddress } from "./address";
import { ModelView } from "./ModelView";
import { type Builds, type Extent, useBuilds, useScene } from "./queries";

export function ModelPage() {
  usePageTitle(t("3D model"));
  return (
    <WithConventions>
      <Loaded query={useBuilds()}>{(builds) => <LoadedScene builds={builds} />}</Loaded>
    </WithConventions>
  );
}

function LoadedScene({ builds }: { builds: Builds }) {
  const { place, build, faceId, isWhole } = useAddress();
  // Choosing another face loads nothing.
  const [linked] = useState(faceId ?? undefined);
  const extent: Extent = isWhole ? { newest: false } : { newest: true, face: linked };
  return (
    <Loaded query={useScene(place, build, builds.results[0]?.number, extent)}>
      {(scene) =>
        scene.count === 0 && !build && Object.values(scene.place).every((name) => name === undefined) ? (
          <NothingPlaced />
        ) : (
          <ModelView scene={scene} builds={builds} />
        )
      }
    </Loaded>
  );
}

function NothingPlaced() {
  const mineId = useMine().id;
  return (
    <Empty
      title={t("No face is placed yet")}
      advice={t("Give a face its place in the mine grid, and it appears here. The model grows with each accepted map.")}
    >
      <Group>
        <Button component={Link} to={pathIn(mineId, "survey")}>
          {t("Go to the survey")}
        </Button>
        <Button component={Link} to={pathIn(mineId, "faces")} variant="default">
          {t("Faces")}
        </Button>
      </Group>
    </Empty>
  );
}
