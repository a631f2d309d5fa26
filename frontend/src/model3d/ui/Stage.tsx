import { ActionIcon, Button, Loader, Tooltip } from "@mantine/core";
import { IconMaximize, IconZoomIn, IconZoomOut } from "@tabler/icons-react";
import { type MouseEvent, type ReactNode, type RefCallback, useRef } from "react";

import { t } from "../../language";
import { Empty } from "../../ui/Empty";
import { useStore } from "../../ui/Store";
import { MOST_CHUNKS } from "../scene/Surfaces";
import type { Viewer } from "../scene/Viewer";
import classes from "./model.module.css";
import { Overlay } from "./Overlay";

const ZOOM_STEP = 1.5;
/** Screen pixels that a hand may slip during a click. */
const SLIP = 6;

interface Props {
  viewer: Viewer | null | undefined;
  mount: RefCallback<HTMLDivElement>;
  isPlan: boolean;
  onSelect: (faceId: string | null) => void;
  onOpen: (faceId: string | null) => void;
  onShowAll: () => void;
  children: ReactNode;
}

export function Stage({ viewer, mount, isPlan, onSelect, onOpen, onShowAll, children }: Props) {
  const pressedAt = useRef([0, 0]);
  const faceUnder = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return viewer?.pick(clientX - left, clientY - top) ?? null;
  };
  const onClick = (event: MouseEvent) => {
    const [x = 0, y = 0] = pressedAt.current;
    if (Math.hypot(event.clientX - x, event.clientY - y) <= SLIP) onSelect(faceUnder(event));
  };
  const moves = [
    { label: t("Zoom in"), Icon: IconZoomIn, keys: ["+", "="], run: () => viewer?.rig.zoom(ZOOM_STEP) },
    { label: t("Zoom out"), Icon: IconZoomOut, keys: ["-"], run: () => viewer?.rig.zoom(1 / ZOOM_STEP) },
    { label: t("Show everything"), Icon: IconMaximize, keys: ["0"], run: onShowAll },
  ];
  return (
    <div className={classes.stage}>
      <div
        ref={mount}
        className={classes.canvas}
        hidden={viewer === null}
        role="application"
        aria-label={t("The mine in 3D. Arrows move it, and with Shift turn it.")}
        tabIndex={0}
        data-testid="model-canvas"
        onPointerDown={({ clientX, clientY }) => (pressedAt.current = [clientX, clientY])}
        onClick={onClick}
        onDoubleClick={(event) => onOpen(faceUnder(event))}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          ctrlKey || metaKey || moves.find(({ keys }) => keys.includes(key))?.run()
        }
      />
      {viewer === null && (
        <Empty
          title={t("This browser cannot draw in 3D")}
          advice={t(
            "The view needs WebGL 2. Switch on graphics acceleration in the browser's settings, or use another computer. The faces, volumes and versions are still listed here.",
          )}
        />
      )}
      {viewer && (
        <>
          <Overlay viewer={viewer} isPlan={isPlan} />
          <Notices viewer={viewer} />
          <ActionIcon.Group orientation="vertical" className={classes.moves}>
            {moves.map(({ label, Icon, keys, run }) => (
              <Tooltip key={label} label={`${label} (${keys[0]})`} position="left" openDelay={300}>
                <ActionIcon size="var(--target)" variant="default" aria-label={label} onClick={run}>
                  <Icon size={20} stroke={1.6} aria-hidden />
                </ActionIcon>
              </Tooltip>
            ))}
          </ActionIcon.Group>
        </>
      )}
      {children}
    </div>
  );
}

function Notices({ viewer }: { viewer: Viewer }) {
  const { isSettled, isFetching, failures, leftOut } = useStore(viewer.progress);
  return (
    <div className={classes.notices} data-testid="model-progress" data-settled={isSettled}>
      {isFetching && <Loader size="xs" role="progressbar" aria-label={t("Loading")} />}
      {leftOut > 0 && (
        <div className={classes.notice}>
          {t("Surfaces show round the nearest {count} faces. Come closer for the rest.", { count: MOST_CHUNKS })}
        </div>
      )}
      {failures > 0 && (
        <div className={classes.notice} role="alert">
          {t("Some photos or surfaces did not load.")}
          <Button variant="subtle" ml="xs" onClick={() => viewer.retry()}>
            {t("Try again")}
          </Button>
        </div>
      )}
    </div>
  );
}
