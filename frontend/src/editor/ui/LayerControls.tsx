import { Group, Switch } from "@mantine/core";

import { t } from "../../language";
import { DOUBT_GRADIENT } from "../canvas/doubt";
import type { Editor } from "../Editor";
import type { LayerName } from "../state";
import classes from "./editor.module.css";
import { FingerSlider } from "./FingerSlider";
import { Section } from "./Section";
import { useEditorState } from "./useEditorState";

export function LayerControls({ editor }: { editor: Editor }) {
  const { confidenceUrl, review, forecast } = useEditorState(editor);
  return (
    <Section title={t("Layers")}>
      <LayerRow editor={editor} name="domains" label={t("Domains")} />
      <LayerRow editor={editor} name="occlusions" label={t("Occlusions")} />
      <LayerRow editor={editor} name="marks" label={t("Marks")} />
      {review?.changesUrl && <LayerRow editor={editor} name="changes" label={t("Changes")} />}
      {forecast.length > 0 && <LayerRow editor={editor} name="forecast" label={t("Forecast")} />}
      {confidenceUrl && (
        <>
          <LayerRow editor={editor} name="confidence" label={t("Confidence")} />
          <Group gap="xs" fz="xs" c="dark.1">
            {t("Sure")}
            <div className={classes.legend} style={{ background: DOUBT_GRADIENT }} />
            {t("Doubtful")}
          </Group>
        </>
      )}
    </Section>
  );
}

function LayerRow({ editor, name, label }: { editor: Editor; name: LayerName; label: string }) {
  const { visible, opacity } = useEditorState(editor).layers[name];
  return (
    <div className={classes.layerRow}>
      <Switch
        classNames={{ body: classes.layerSwitch }}
        label={label}
        checked={visible}
        onChange={(event) => editor.setLayer(name, { visible: event.currentTarget.checked })}
      />
      <FingerSlider
        thumbLabel={t("Opacity of {layer}", { layer: label })}
        label={(value) => `${value}%`}
        step={5}
        value={Math.round(opacity * 100)}
        disabled={!visible}
        onChange={(value) => editor.setLayer(name, { opacity: value / 100 })}
      />
    </div>
  );
}
