import { useSearchParams } from "react-router";

type Choice = "level" | "heading" | "build" | "face" | "view" | "whole";

/** What is on show is in the address, so that a link or the Back button leads to it. */
export function useAddress() {
  const [search, setSearch] = useSearchParams();
  const choose = (change: Partial<Record<Choice, string | null>>) => {
    const chosen = Object.entries({ ...Object.fromEntries(search), ...change });
    setSearch(
      chosen.filter((entry): entry is [string, string] => typeof entry[1] === "string"),
      { replace: true },
    );
  };
  const build = Number(search.get("build"));
  return {
    place: { level: search.get("level") ?? undefined, heading: search.get("heading") ?? undefined },
    build: Number.isSafeInteger(build) && build > 0 ? build : undefined,
    faceId: search.get("face"),
    isPlan: search.get("view") === "plan",
    isWhole: search.has("whole"),
    choose,
  };
}
