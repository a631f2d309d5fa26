import { Alert, Tabs } from "@mantine/core";
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from "react";

import { t } from "../language";
import { useAddress } from "./address";
import type { Section } from "./geometry/sections";
import type { Builds, Scene } from "./queries";
import { BuildList } from "./ui/BuildList";
import { FaceCard } from "./ui/FaceCard";
import { FaceList } from "./ui/FaceList";
import { LayerControls } from "./ui/LayerControls";
import { Legend } from "./ui/Legend";
import classes from "./ui/model.module.css";
import { SectionControls } from "./ui/SectionControls";
import { Stage } from "./ui/Stage";
import { TopBar } from "./ui/TopBar";
import { useLayers } from "./useLayers";
import { useViewer } from "./useViewer";
import { showAll, showFace } from "./viewpoints";

export function ModelView({ scene, builds }: { scene: Scene; builds: Builds }) {
  const { faceId, isPlan, choose } = useAddress();
  const layers = useLayers(scene.faces);
  const [section, setSection] = useState<Section | null>(null);
  const { viewer, mount } = useViewer(scene.origin);
  const { look } = layers;
  const faces = scene.faces;
  useLayoutEffect(
    () => viewer?.show({ ...look, faces, isPlan, section, selected: faceId }),
    [viewer, look, faces, isPlan, section, faceId],
  );

  const lookAt = (id: string | null) => {
    const face = viewer?.faceWithId(id);
    if (viewer && face) setSection(showFace(viewer, face));
  };
  const showEverything = () => {
    setSection(null);
    if (viewer) showAll(viewer);
  };
  // Not for a new build, which must leave the view where the user has put it.
  const frameAnew = useEffectEvent(() => {
    if (viewer) showAll(viewer, viewer.faceWithId(faceId));
  });
  const place = JSON.stringify(scene.place);
  useEffect(() => frameAnew(), [viewer, place]);

  const selected = useMemo(() => faces.find(({ id }) => id === faceId), [faces, faceId]);
  const select = (face: string | null) => choose({ face });
  return (
    <div className={classes.page}>
      <TopBar scene={scene} builds={builds} onNewPlace={() => setSection(null)} />
      <Stage {...{ viewer, mount, isPlan }} onSelect={select} onOpen={lookAt} onShowAll={showEverything}>
        {selected && (
          <FaceCard
            face={selected}
            build={scene.build}
            onLook={viewer ? () => lookAt(selected.id) : undefined}
            onClose={() => select(null)}
          />
        )}
      </Stage>
      <Tabs defaultValue="view" className={classes.side} keepMounted={false} classNames={{ panel: classes.panel }}>
        <Tabs.List grow>
          <Tabs.Tab value="view">{t("Layers")}</Tabs.Tab>
          <Tabs.Tab value="faces">{t("Faces")}</Tabs.Tab>
          <Tabs.Tab value="builds">{t("Versions")}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="view">
          {builds.has_no_worker && (
            <Alert color="yellow" p="sm" role="status" title={t("Not up to date")}>
              {t("The service that builds the model is not running. Tell an administrator.")}
            </Alert>
          )}
          <LayerControls layers={layers} isPlan={isPlan} />
          {viewer && !isPlan && <SectionControls {...{ viewer, section }} selected={faceId} onChange={setSection} />}
          <Legend builds={builds} isPlan={isPlan} />
        </Tabs.Panel>
        <Tabs.Panel value="faces">
          <FaceList faces={faces} selected={faceId} onSelect={select} />
        </Tabs.Panel>
        <Tabs.Panel value="builds">
          <BuildList shown={scene.build} />
        </Tabs.Panel>
      </Tabs>
    </div>
  );
}
