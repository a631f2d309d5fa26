import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Ability = Schemas["AbilitiesEnum"];
export type Face = Schemas["Face"];
export type FaceDetail = Schemas["FaceDetail"];
export type FaceMap = Schemas["Map"];
export type FaceState = Schemas["FaceState"];
export type Job = Schemas["Job"];
export type MapClass = Schemas["MapClass"];
export type Mine = Schemas["Mine"];
export type Role = Schemas["RoleEnum"];
export type User = Schemas["User"];
