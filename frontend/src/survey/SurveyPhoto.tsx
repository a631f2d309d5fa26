import { Group, SegmentedControl, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type MouseEvent, type PointerEvent, useRef, useState } from "react";

import { fetchMap } from "../api/faces";
import type { FaceDetail } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { useConventions } from "./conventions";
import { type Spot, spotAt } from "./placing";
import { squares } from "./squares";
import classes from "./survey.module.css";
import { numberIn } from "./typedNumbers";
import type { Placement } from "./words";

const ZOOMS = ["1", "2", "4"].map((value) => ({ value, label: `${value}×` }));
const SQUARE = { m: 1, ft: 5 };
const MARKS_ACROSS_PHOTO = 18;

interface Props {
  face: FaceDetail;
  placement: Placement | undefined;
  spots: Spot[];
  /** With the position of the spot that was dragged, or none for a click on the photo. */
  onMark?: (spot: Spot, index?: number) => void;
}

export function SurveyPhoto({ face, placement, spots, onMark }: Props) {
  const mine = useMine();
  const map = useQuery({ queryKey: ["map to survey", face.id], queryFn: () => fetchMap(mine.id, face.id), gcTime: 0 });
  const { symbol, metres } = useConventions().unit;
  const side = SQUARE[symbol];
  const [zoom, setZoom] = useState("1");
  const picture = useRef<SVGSVGElement>(null);
  const { width, height } = face.photo;
  const outline = map.data?.document.outline;
  const size = Math.max(width, height) / MARKS_ACROSS_PHOTO / Number(zoom);

  function spotUnder({ clientX, clientY }: MouseEvent): Spot {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.current?.getScreenCTM()?.inverse());
    const within = (value: number, most: number) => Math.round(Math.min(Math.max(value, 0), most));
    return spotAt([within(x, width), within(y, height)]);
  }

  function drag(event: PointerEvent, index: number) {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) onMark?.(spotUnder(event), index);
  }

  return (
    <Stack gap="xs">
      <div
        className={classes.photo}
        role="region"
        aria-label={t("Photo")}
        tabIndex={0}
        style={{ aspectRatio: width / height }}
      >
        <svg
          ref={picture}
          viewBox={`0 0 ${width} ${height}`}
          width={`${zoom}00%`}
          height={`${zoom}00%`}
          role="img"
          aria-label={face.name}
        >
          <svg width={width} height={height}>
            <image
              href={face.urls.preview}
              width={width}
              height={height}
              preserveAspectRatio="none"
              cursor={onMark && "crosshair"}
              onClick={(event) => onMark?.(spotUnder(event))}
            />
            {placement && (
              <path className={classes.grid} d={squares(placement.frame.homography, width, height, side * metres)} />
            )}
            {outline && <polygon className={classes.outline} points={outline.join(" ")} />}
          </svg>
          {spots.map(({ x, y }, index) =>
            x && y ? (
              <g
                key={index}
                className={classes.spot}
                transform={`translate(${numberIn(x) ?? 0} ${numberIn(y) ?? 0}) scale(${size})`}
                onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
                onPointerMove={(event) => drag(event, index)}
              >
                <circle r={0.5} />
                <path d="M-.3,0H.3M0,-.3V.3" />
                <text x={0.5} y={-0.45} fontSize={0.5}>
                  {index + 1}
                </text>
              </g>
            ) : null,
          )}
        </svg>
      </div>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" c="dimmed">
          {placement && t("The squares are {side} {symbol}.", { side, symbol })}{" "}
          {map.data &&
            (outline
              ? t("A width spans the dashed outline.")
              : t("The map has no outline, so a width spans the whole photo."))}
        </Text>
        <SegmentedControl aria-label={t("Zoom")} data={ZOOMS} value={zoom} onChange={setZoom} flex="none" w={150} />
      </Group>
    </Stack>
  );
}
