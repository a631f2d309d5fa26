import { Alert, Button, Group, Image, SimpleGrid, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import { isActive, whileActive } from "../api/jobs";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { Generated } from "../ui/Generated";
import { notifyProblem } from "../ui/notify";
import { Step } from "./Step";

const AUGMENTATION = "/api/v1/mines/{mine_id}/augmentation";
const SUMMARY = t("Training changes the view and the light at random, so that drafts hold up on poor photos.");
const CHANGES: Record<string, string> = {
  original: t("Original"),
  crop: t("Crop"),
  rotation: t("Rotation"),
  perspective: t("Perspective"),
  brightness: t("Brightness"),
  contrast: t("Contrast"),
  shadows: t("Shadows"),
  "wet glare": t("Wet glare"),
  blur: t("Blur"),
  "stray paint": t("Stray paint"),
  "partial occlusion": t("Partial occlusion"),
};

export function Augmentation() {
  const mine = useMine();
  const { data: preview } = useQuery({
    queryKey: ["augmentation", mine.id],
    queryFn: () => answer(api.GET(AUGMENTATION, inMine(mine.id))),
    refetchInterval: whileActive,
  });
  const ask = useMutation({
    mutationFn: () => answer(api.POST(AUGMENTATION, inMine(mine.id))),
    onError: notifyProblem,
  });
  return (
    <Step value="augmentation" title={t("How training varies your photos")} summary={SUMMARY}>
      <Group>
        {can(mine, "train") && (
          <Button variant="default" loading={ask.isPending || isActive(preview?.job)} onClick={() => ask.mutate()}>
            {preview?.face ? t("Preview another photo") : t("Preview on one of your photos")}
          </Button>
        )}
        <Text size="sm" c="dimmed">
          {preview?.face && t("The middle of {face}, under each change alone.", { face: preview.face })}{" "}
          {t("Photos that are scored are never changed.")}
        </Text>
        {preview?.face && mine.is_generated && <Generated />}
      </Group>
      {preview?.job?.state === "failed" && <Alert color="red">{preview.job.message}</Alert>}
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="xs">
        {preview?.pictures.map(({ name, picture }) => (
          <figure key={name} style={{ margin: 0 }}>
            <Image src={picture} alt={CHANGES[name] ?? name} radius="sm" />
            <Text component="figcaption" size="sm">
              {CHANGES[name] ?? name}
            </Text>
          </figure>
        ))}
      </SimpleGrid>
    </Step>
  );
}
