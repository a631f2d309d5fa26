/** What the Faces page shows lives in its address, so that Back and links work. */
import { useSearchParams } from "react-router";

import type { FaceState } from "../api/types";
import type { FaceQuery } from "./faceList";
import { ALL_STATES } from "./states";

export const NO_HEADING = "none";
export type Order = NonNullable<FaceQuery["order"]>;
const ORDERS: Order[] = ["place", "captured", "added", "urgency"];
const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const DAY = /^\d{4}-\d\d-\d\d$/;

export interface Filters {
  kind?: "core";
  work?: "mine";
  search?: string;
  state?: FaceState;
  level?: string;
  heading?: string;
  from?: string;
  to?: string;
  order?: Order;
}

export function useFilters() {
  const [address] = useSearchParams();
  const filters = filtersIn(address);
  const { kind, work, order, ...narrowing } = filters;
  return {
    filters,
    order: order ?? (work ? "urgency" : "place"),
    isNarrowed: Object.values(narrowing).some(Boolean),
    /** It leads to the first page. */
    addressWith: (changes: Filters) => addressOf({ ...filters, ...changes }),
    unfilteredAddress: addressOf({ kind, work, order }),
  };
}

export function addressOf(filters: Filters): string {
  const given = Object.entries({ ...filters }).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `?${new URLSearchParams(given)}`;
}

/** All but the place, which the navigator counts by. */
export function queryOf({ kind, work, search, state, from, to }: Filters): FaceQuery {
  return {
    kind: kind ?? "face",
    my_work: work && true,
    search,
    state: state && [state],
    captured_from: from,
    captured_to: to,
  };
}

export function placeQueryOf({ level, heading }: Filters): FaceQuery {
  return heading === NO_HEADING ? { no_heading: true } : { level, heading };
}

/** A mistyped value is left out, and the rest still holds. */
function filtersIn(address: URLSearchParams): Filters {
  const oneOf = <Value extends string>(key: string, values: Value[]) =>
    values.find((each) => each === address.get(key));
  const like = (key: string, pattern: RegExp) => pattern.exec(address.get(key) ?? "")?.[0];
  return {
    kind: oneOf("kind", ["core"]),
    work: oneOf("work", ["mine"]),
    search: address.get("search") ?? undefined,
    state: oneOf("state", ALL_STATES),
    level: like("level", ID),
    heading: oneOf("heading", [NO_HEADING]) ?? like("heading", ID),
    from: like("from", DAY),
    to: like("to", DAY),
    order: oneOf("order", ORDERS),
  };
}
