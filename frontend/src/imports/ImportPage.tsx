import { Alert, Button } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useNavigate, useParams } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { Loaded } from "../ui/Loaded";
import { notifyProblem } from "../ui/notify";
import { Page } from "../ui/Page";
import { PreviewForm } from "./PreviewForm";
import { JobProgress, UploadProgress } from "./Progress";
import { discardImport, type Import, inspectImport, useImport } from "./queries";
import { Remarks } from "./Remarks";
import { Report } from "./Report";
import { sendings } from "./Sending";

export function ImportPage() {
  const { importId = "" } = useParams();
  return (
    <Loaded query={useImport(importId)}>
      {(upload) => (
        <Page title={upload.name} width={920} controls={upload.stage !== "done" && <Discard upload={upload} />}>
          <Step key={upload.id} upload={upload} />
        </Page>
      )}
    </Loaded>
  );
}

function Step({ upload }: { upload: Import }) {
  const { id, stage, job, preview, report } = upload;
  const sending = sendings.get(id);
  if (!job) {
    if (sending) return <UploadProgress sending={sending} />;
    return (
      <Alert color="yellow">{t("This upload did not finish here. Discard it, and choose the files again.")}</Alert>
    );
  }
  if (stage === "inspecting" || stage === "importing") return <JobProgress id={id} job={job} />;
  return (
    <>
      {job.state === "failed" && <Alert color="red">{job.message}</Alert>}
      {job.state === "cancelled" && <Alert color="yellow">{t("This was stopped before its end.")}</Alert>}
      {stage === "refused" && <ReadAgain id={id} />}
      {report && <Report report={report} />}
      {stage === "ready" && preview && <PreviewForm id={id} preview={preview} />}
      <Remarks upload={upload} />
    </>
  );
}

function ReadAgain({ id }: { id: string }) {
  const mine = useMine();
  const { mutate, isPending } = useMutation({ mutationFn: () => inspectImport(mine.id, id), onError: notifyProblem });
  return (
    <Button variant="default" w="fit-content" loading={isPending} onClick={() => mutate()}>
      {t("Try again")}
    </Button>
  );
}

function Discard({ upload }: { upload: Import }) {
  const mine = useMine();
  const navigate = useNavigate();
  const discard = async () => {
    await discardImport(mine.id, upload.id);
    sendings.get(upload.id)?.stop();
    await navigate(pathIn(mine.id, "imports"));
  };
  return (
    <DialogButton label={t("Discard")}>
      {(close) => (
        <Confirm action={t("Discard")} send={discard} onDone={close}>
          {t("The uploaded files are deleted. Any faces that came in stay.")}
        </Confirm>
      )}
    </DialogButton>
  );
}
