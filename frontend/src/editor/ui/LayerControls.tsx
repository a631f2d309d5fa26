import { Group, Slider, Switch, Text, Title } from "@mantine/core";

import { DOUBT_GRADIENT } from "../canvas/doubt";
import type { Editor } from "../Editor";
import type { LayerName } from "../state";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

export function LayerControls({ editor }: { editor: Editor }) {
  const hasConfidence = useEditorState(editor).confidenceUrl !== null;
  return (
    <section aria-label="Layers">
      <Title order={2} size="sm" mb={4}>
        Layers
      </Title>
      <LayerRow editor={editor} name="domains" label="Domains" />
      <LayerRow editor={editor} name="occlusions" label="Occlusions" />
      <LayerRow editor={editor} name="confidence" label="Confidence" disabled={!hasConfidence} />
      {hasConfidence ? (
        <Group gap="xs" fz="xs" c="dark.1">
          Sure
          <div className={classes.legend} style={{ background: DOUBT_GRADIENT }} />
          Doubtful
        </Group>
      ) : (
        <Text size="xs" c="dark.1">
          Only a map that a model drafted has a confidence layer.
        </Text>
      )}
    </section>
  );
}

interface RowProps {
  editor: Editor;
  name: LayerName;
  label: string;
  disabled?: boolean;
}

function LayerRow({ editor, name, label, disabled = false }: RowProps) {
  const { visible, opacity } = useEditorState(editor).layers[name];
  const on = visible && !disabled;
  return (
    <div className={classes.layerRow}>
      <Switch
        classNames={{ body: classes.layerSwitch }}
        label={label}
        checked={on}
        disabled={disabled}
        onChange={(event) => editor.setLayer(name, { visible: event.currentTarget.checked })}
      />
      <Slider
        classNames={{ root: classes.sliderTarget, trackContainer: classes.sliderTarget }}
        size="sm"
        thumbSize={16}
        thumbLabel={`${label} opacity`}
        label={(value) => `${value}%`}
        step={5}
        value={Math.round(opacity * 100)}
        disabled={!on}
        onChange={(value) => editor.setLayer(name, { opacity: value / 100 })}
      />
    </div>
  );
}
