/** What the page shows lives in its address, so that Back and links work. */
import { type NavigateOptions, useNavigate, useSearchParams } from "react-router";

import { TAGS, type Tag } from "./tags";

const FILTERS = ["days", "start", "end", "level", "heading", "person", "model"] as const;
export type Filters = Partial<Record<(typeof FILTERS)[number], string>>;

/** The faces behind a figure: those with these tags, in a part of the period or of one model where it says so. */
export interface Selection {
  of: Tag[];
  start?: string;
  end?: string;
  model?: number | null;
}

export function useAddress() {
  const [address] = useSearchParams();
  const navigate = useNavigate();
  const value = (key: string) => address.get(key) ?? undefined;
  const filters: Filters = Object.fromEntries(FILTERS.map((key) => [key, value(key)]));
  const selection: Selection = {
    of: address.getAll("of").filter((tag): tag is Tag => Object.hasOwn(TAGS, tag)),
    start: value("of_start"),
    end: value("of_end"),
    model: numberIn(value("of_model")),
  };
  return {
    filters,
    selection,
    page: Math.max(1, numberIn(value("page")) ?? 1),
    /** The reader keeps their place in the page. */
    go: (to: string, options?: NavigateOptions) => void navigate(to, { preventScrollReset: true, ...options }),
    withFilters: (changes: Filters) => searchOf({ ...filters, ...changes }),
    withSelection: ({ of, start, end, model }: Selection, page?: number) =>
      searchOf({ ...filters, of, of_start: start, of_end: end, of_model: model, page }),
  };
}

/** As the API takes them. */
export function queryOf(filters: Filters, selection?: Selection) {
  return {
    ...filters,
    days: numberIn(filters.days),
    start: selection?.start ?? filters.start,
    end: selection?.end ?? filters.end,
    model: selection?.model ?? numberIn(filters.model),
  };
}

export function searchOf(values: Record<string, string | string[] | number | null | undefined>): string {
  const pairs = Object.entries(values).flatMap(([key, value]) =>
    [value].flat().flatMap((each) => (each ? [[key, String(each)]] : [])),
  );
  return `?${new URLSearchParams(pairs)}`;
}

function numberIn(text: string | undefined): number | undefined {
  return Number.parseInt(text ?? "") || undefined;
}
