import { t } from "../../language";
import { useConventions } from "../../survey/conventions";
import { amount, roundLength } from "../../ui/format";
import { useStore } from "../../ui/Store";
import type { Bearings } from "../scene/bearings";
import type { Viewer } from "../scene/Viewer";
import classes from "./model.module.css";

/** Screen pixels. */
const [WIDEST_SQUARE, LONGEST_BAR] = [260, 160];

/** North, the headings' names and, on a plan, the mine grid and a scale. */
export function Overlay({ viewer, isPlan }: { viewer: Viewer; isPlan: boolean }) {
  const bearings = useStore(viewer.bearings);
  if (!bearings) return null;
  const { width, labels } = bearings;
  const azimuth = Math.round(bearings.azimuth) % 360;
  return (
    <svg className={classes.overlay}>
      {isPlan && <PlanGrid {...bearings} />}
      {labels.map(({ text, x, y }) => (
        <text key={text} x={x} y={y + 4} className={classes.headingName}>
          {text}
        </text>
      ))}
      <g
        transform={`translate(${width - 46} 48)`}
        role="img"
        aria-label={t("Up the screen is azimuth {azimuth}°", { azimuth })}
      >
        <circle r={32} className={classes.dial} />
        <g transform={`rotate(${-bearings.azimuth})`}>
          <path d="M0 -13 8 20 0 13 -8 20Z" fill="currentColor" />
          <text y={-17} className={classes.north}>
            {t("N")}
          </text>
        </g>
      </g>
    </svg>
  );
}

function PlanGrid({ width, height, middle, pixelsPerMetre }: Bearings) {
  const { unit } = useConventions();
  const scale = pixelsPerMetre * unit.metres;
  const [step, bar] = [roundLength(WIDEST_SQUARE / scale), roundLength(LONGEST_BAR / scale)];
  /** Round coordinates along one axis, each with its pixels from the middle of the view. */
  const lines = (metres: number, pixels: number) => {
    const centre = metres / unit.metres;
    const first = Math.ceil((centre - pixels / 2 / scale) / step);
    const values = Array.from({ length: Math.ceil(pixels / scale / step) }, (_, index) => (first + index) * step);
    return values.map((value) => ({ value, offset: (value - centre) * scale }));
  };
  return (
    <g className={classes.grid}>
      {lines(middle.x, width).map(({ value, offset }) => (
        <g key={value} transform={`translate(${width / 2 + offset} 0)`}>
          <line y2={height} />
          <text x={4} y={height - 6}>
            {t("{easting} E", { easting: amount(value) })}
          </text>
        </g>
      ))}
      {lines(middle.y, height).map(({ value, offset }) => (
        <g key={value} transform={`translate(0 ${height / 2 - offset})`}>
          <line x2={width} />
          <text x={6} y={-5}>
            {t("{northing} N", { northing: amount(value) })}
          </text>
        </g>
      ))}
      <g
        transform={`translate(${width - 76 - bar * scale} ${height - 36})`}
        className={classes.scale}
        data-testid="plan-scale"
      >
        <path d={`M0 -7V0H${bar * scale}V-7`} />
        <text x={(bar * scale) / 2} y={-8}>{`${amount(bar)} ${unit.symbol}`}</text>
      </g>
    </g>
  );
}
