import { Badge, Button, Loader, NativeSelect, SegmentedControl, Text, Title } from "@mantine/core";

import { useMine } from "../../app/mine";
import { t } from "../../language";
import { moment } from "../../ui/format";
import { Generated } from "../../ui/Generated";
import { useAddress } from "../address";
import { type Builds, type Scene, usePlaces } from "../queries";
import { Extent } from "./Extent";
import classes from "./model.module.css";

/** No name has a line break, and the empty one is that of faces with no level or heading. */
const ALL = "\n";

export function TopBar({ scene, builds, onNewPlace }: { scene: Scene; builds: Builds; onNewPlace: () => void }) {
  const mine = useMine();
  const { place, isPlan, choose, faceId } = useAddress();
  const places = usePlaces().data ?? [];
  const levels = [...new Set(places.map(({ level }) => level))];
  const headings = [
    ...new Set(places.filter(({ level }) => level === (place.level ?? level)).map(({ heading }) => heading)),
  ];
  const goTo = (change: Parameters<typeof choose>[0]) => {
    choose({ ...change, face: null, whole: null });
    onNewPlace();
  };
  const named = ({ value }: { value: string }) => (value === ALL ? null : value);
  const showView = (view: string) => {
    // Levels lie one over another, so a plan is of one of them.
    const level = place.level ?? (scene.faces.find(({ id }) => id === faceId) ?? scene.faces[0])?.level;
    choose(view === "plan" ? { view, level: levels.length > 1 ? level : place.level } : { view: null });
  };
  return (
    <div className={classes.bar}>
      <Title order={1} size="h2">
        {t("3D model")}
      </Title>
      {mine.is_generated && <Generated />}
      <SegmentedControl
        aria-label={t("Views")}
        p={0}
        value={isPlan ? "plan" : "3d"}
        onChange={showView}
        data={[
          { value: "3d", label: t("Perspective") },
          { value: "plan", label: t("Level plan") },
        ]}
      />
      <NativeSelect
        aria-label={t("Level")}
        maw={180}
        value={place.level ?? ALL}
        onChange={({ target }) => goTo({ level: named(target), heading: null })}
        data={[
          { value: ALL, label: t("All levels") },
          ...levels.map((value) => ({ value, label: value || t("No level") })),
        ]}
      />
      <NativeSelect
        aria-label={t("Heading")}
        maw={180}
        value={place.heading ?? ALL}
        onChange={({ target }) => goTo({ heading: named(target) })}
        data={[
          { value: ALL, label: t("All headings") },
          ...headings.map((value) => ({ value, label: value || t("No heading") })),
        ]}
      />
      <Extent scene={scene} />
      <div className={classes.version} role="status" aria-label={t("Version on show")}>
        <Version shown={scene.build} builds={builds} />
      </div>
    </div>
  );
}

function Version({ shown, builds }: { shown: number | null; builds: Builds }) {
  const { results, is_updating, has_no_worker, problem } = builds;
  const { time_zone } = useMine();
  const { build, choose } = useAddress();
  const [latest] = results;
  const awaited = has_no_worker ? t("Waiting for a worker") : t("Updating…");
  if (build && shown && build !== latest?.number) {
    return (
      <>
        <Badge color="orange">{t("Earlier version {number}", { number: shown })}</Badge>
        <Button variant="default" onClick={() => choose({ build: null })}>
          {t("Show the latest")}
        </Button>
      </>
    );
  }
  return (
    <>
      {problem && <Badge color="red">{t("The last update failed")}</Badge>}
      {is_updating && !has_no_worker && <Loader size="xs" aria-hidden />}
      <Text size="sm" c="dimmed">
        {[
          shown ? t("Version {number}", { number: shown }) : t("No surfaces until a placed face is accepted"),
          is_updating ? awaited : latest && moment(latest.finished_at, time_zone),
        ]
          .filter(Boolean)
          .join(" · ")}
      </Text>
    </>
  );
}
