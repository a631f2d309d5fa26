export const FLOOR = "#343b44";
export const BARE_FACE = "#5c636b";
export const SELECTED = "#22d3ee";
/** The edge of a face. */
export const EDGES = { signed: "#e9ecef", unsigned: "#868e96", provisional: "#ffa94d" };
export const INTERPOLATED_OPACITY = 0.5;
