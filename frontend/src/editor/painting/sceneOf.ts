import { t } from "../../language";
import { cornersOf } from "../geometry/plane";
import { type EditorState, isPredicted, isShown } from "../state";
import type { Mark, ObjectBox } from "../types";
import { classOf, UNKNOWN_COLOUR } from "./palette";
import type { PaintedObject, Scene } from "./scene";

const LONGEST_CAPTION = 32;

/** All that `sceneOf` reads, so that a scene is made again only when one of these has changed. */
export function sceneInputs(state: EditorState): unknown[] {
  const { objects, marks, outline, assisted } = state.history.present;
  const { domains, objectClasses, drafted, signed, layers, overlaysHidden, pins } = state;
  return [objects, marks, outline, assisted, domains, objectClasses, drafted, signed, layers, overlaysHidden, pins];
}

export function sceneOf(state: EditorState): Scene {
  const { objects, marks = [], outline, assisted = false } = state.history.present;
  const opacity = (name: keyof Scene["opacity"]) => (isShown(state, name) ? state.layers[name].opacity : 0);
  return {
    colours: Object.fromEntries(state.domains.map(({ class_id, colour }) => [class_id, colour])),
    areContactsInferred: (state.drafted || assisted) && !state.signed,
    objects: objects.map((object) => paintedObject(object, state)),
    marks: [
      ...marks.map((mark) => ({ kind: mark.kind, points: mark.points, caption: captionOf(mark) })),
      ...state.pins.map(({ point, text }, index) => ({
        kind: "comment" as const,
        points: [point],
        caption: captionOf({ text: `${index + 1}. ${text}` }),
      })),
    ],
    outline,
    opacity: { domains: opacity("domains"), occlusions: opacity("occlusions"), marks: opacity("marks") },
  };
}

/** Its words, then dip and dip direction as geologists write them: 65/120. */
export function captionOf({ text = "", dip, dip_direction }: Partial<Mark>): string {
  const direction = dip_direction === undefined ? "?" : String(Math.round(dip_direction)).padStart(3, "0");
  const attitude = dip === undefined && dip_direction === undefined ? "" : `${dip ?? "?"}/${direction}`;
  const words = text.length > LONGEST_CAPTION ? `${text.slice(0, LONGEST_CAPTION - 1)}…` : text;
  return `${words} ${attitude}`.trim();
}

function paintedObject({ class_id, score, box, outline }: ObjectBox, state: EditorState): PaintedObject {
  const { name = t("Unknown"), colour = UNKNOWN_COLOUR, policy } = classOf(state.objectClasses, class_id) ?? {};
  const isProposed = isPredicted(state) && score !== undefined;
  const parts = [
    isProposed ? `${name} ${Math.round(score * 100)}%` : name,
    policy === "mask" && t("rock inferred"),
    policy === "flag" && isPredicted(state) && t("check"),
  ];
  const caption = parts.filter(Boolean).join(" · ");
  return { ring: outline ?? cornersOf(box), box, colour, caption, isProposed, hidesRock: policy === "mask" };
}
