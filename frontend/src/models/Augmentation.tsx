import { Alert, Button, Group, Image, SimpleGrid, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import { isActive, whileActive } from "../api/jobs";
import { can, useMine } from "../app/mine";
import { Generated } from "../ui/Generated";
import { notifyProblem } from "../ui/notify";
import { Step } from "./Step";

const AUGMENTATION = "/api/v1/mines/{mine_id}/augmentation";
const SUMMARY = "Training changes the view and the light at random, so that drafts hold up on poor photos.";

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
    <Step value="augmentation" title="How training varies your photos" summary={SUMMARY}>
      <Group>
        {can(mine, "train") && (
          <Button variant="default" loading={ask.isPending || isActive(preview?.job)} onClick={() => ask.mutate()}>
            {preview?.face ? "Preview another photo" : "Preview on one of your photos"}
          </Button>
        )}
        <Text size="sm" c="dimmed">
          {preview?.face && `The middle of ${preview.face}, under each change alone. `}
          Photos that are scored are never changed.
        </Text>
        {preview?.face && mine.is_generated && <Generated />}
      </Group>
      {preview?.job?.state === "failed" && <Alert color="red">{preview.job.message}</Alert>}
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="xs">
        {preview?.pictures.map(({ name, picture }) => (
          <figure key={name} style={{ margin: 0 }}>
            <Image src={picture} alt={name} radius="sm" />
            <Text component="figcaption" size="sm" tt="capitalize">
              {name}
            </Text>
          </figure>
        ))}
      </SimpleGrid>
    </Step>
  );
}
