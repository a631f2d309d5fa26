import { Navigate } from "react-router";

import { useUser } from "../account/session";
import type { Mine } from "../api/types";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { useLastMineId } from "./lastMine";
import { hasDomains, pathIn, useMine, useMines } from "./mine";
import { Shell } from "./Shell";

export function SiteLanding() {
  const user = useUser();
  const [lastMineId] = useLastMineId();
  return (
    <Loaded query={useMines()}>
      {(mines) => {
        const mine = mines.find(({ id }) => id === lastMineId) ?? mines[0];
        if (mine) return <Navigate to={pathIn(mine.id)} replace />;
        if (user.is_site_administrator) return <Navigate to="/new-mine" replace />;
        return (
          <Shell>
            <Empty
              title={t("You are not in a mine yet")}
              advice={t("Ask an administrator to add {username} to one.", { username: user.username })}
            />
          </Shell>
        );
      }}
    </Loaded>
  );
}

export function MineLanding() {
  const mine = useMine();
  return <Navigate to={pathIn(mine.id, ownWork(mine))} replace />;
}

function ownWork(mine: Mine): string {
  const administration = hasDomains(mine) ? "faces" : "admin";
  return { geologist: "faces", reviewer: "review", manager: "kpis", administrator: administration }[mine.role];
}
