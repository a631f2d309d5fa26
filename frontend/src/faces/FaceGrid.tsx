import { Pagination, Title } from "@mantine/core";
import { Navigate, useNavigate } from "react-router";

import type { Face, Schemas } from "../api/types";
import { t } from "../language";
import { FaceCard } from "./FaceCard";
import { PAGE_SIZE, usePaging } from "./faceList";
import classes from "./faces.module.css";
import { Proposal } from "./Proposal";
import { SelectBox } from "./SelectBox";
import type { Selection } from "./useSelection";

interface Props {
  faces: Schemas["FacePage"];
  groupTitle?: (face: Face) => string;
  selection?: Selection;
}

export function FaceGrid({ faces: { results, count }, groupTitle = () => "", selection }: Props) {
  const { page, addressOf } = usePaging();
  const navigate = useNavigate();
  const pages = Math.ceil(count / PAGE_SIZE);
  if (page > pages && results.length === 0) return <Navigate to={addressOf(pages)} replace />;
  const siblings = results.map(({ id }) => id);
  const turnTo = (next: number) => {
    void navigate(addressOf(next));
    scrollTo({ top: 0 });
  };
  return (
    <>
      {[...Map.groupBy(results, groupTitle)].map(([title, faces]) => (
        <section key={title} className={classes.group}>
          {title && <Title order={2}>{title}</Title>}
          <ul className={classes.grid} aria-label={title ? t("Faces: {title}", { title }) : t("Faces")}>
            {faces.map((face) => (
              <li key={face.id}>
                <FaceCard face={face} siblings={siblings} />
                {selection && <SelectBox face={face} selection={selection} />}
                <Proposal face={face} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <Pagination total={pages} value={page} onChange={turnTo} />
    </>
  );
}
