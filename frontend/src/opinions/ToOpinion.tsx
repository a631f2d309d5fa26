import { Navigate } from "react-router";

import { messageOf } from "../api/errors";
import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { useWaitingOpinions } from "./requests";

/** Stands in for the page of a face whose maps are kept from this person. */
export function ToOpinion({ faceId, problem }: { faceId: string; problem: unknown }) {
  const mine = useMine();
  return (
    <Loaded query={useWaitingOpinions(mine.id)}>
      {(waiting) => {
        const opinion = waiting.find(({ face }) => face.id === faceId);
        if (!opinion) return <Empty title={t("This could not be loaded")} advice={messageOf(problem)} />;
        return <Navigate to={pathIn(mine.id, `opinions/${opinion.id}`)} replace />;
      }}
    </Loaded>
  );
}
