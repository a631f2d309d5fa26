import { Button, Text } from "@mantine/core";

import { t } from "../../language";
import type { Editor } from "../Editor";
import classes from "./editor.module.css";
import { FingerSlider } from "./FingerSlider";
import { Section } from "./Section";
import { useEditorState } from "./useEditorState";

/** In doublings, so that a step looks alike at any setting. */
const SLIDERS = [
  { name: "brightness", label: t("Brightness"), min: -1, max: 3 },
  { name: "contrast", label: t("Contrast"), min: -1, max: 1.5 },
] as const;

export function LightControls({ editor }: { editor: Editor }) {
  const { light } = useEditorState(editor);
  return (
    <Section title={t("Photo")}>
      {SLIDERS.map(({ name, label, min, max }) => (
        <div key={name} className={classes.layerRow}>
          <Text size="sm">{label}</Text>
          <FingerSlider
            thumbLabel={label}
            label={`${Math.round(light[name] * 100)}%`}
            {...{ min, max }}
            step={0.1}
            value={Math.log2(light[name])}
            onChange={(doublings) => editor.update({ light: { ...light, [name]: 2 ** doublings } })}
          />
        </div>
      ))}
      {(light.brightness !== 1 || light.contrast !== 1) && (
        <Button variant="subtle" fullWidth onClick={() => editor.update({ light: { brightness: 1, contrast: 1 } })}>
          {t("Show as taken")}
        </Button>
      )}
    </Section>
  );
}
