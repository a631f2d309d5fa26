import { describe, expect, it } from "vitest";

import { currentClass, selectedRegion } from "./state";
import { at, CLASSES, open, SETTINGS } from "./testing/openEditor";
import { areas, HALVES, mapOf, rectangle, region, ring } from "./testing/shapes";
import type { MapDocument, Point } from "./types";

const WITH_BOX: MapDocument = { ...HALVES, objects: [{ id: "mesh", class_id: 1, box: [10, 10, 30, 30], score: 0.9 }] };

describe("the polygon tool", () => {
  const start = (document = mapOf()) => {
    const session = open(document);
    session.editor.chooseTool("polygon");
    return session;
  };

  it("closes on its first point, as one step that can be undone and redone", () => {
    const { editor, saved, click } = start();
    editor.pickClass(2);
    click(...rectangle(10, 10, 30, 20), [10.5, 10.5]);
    editor.undo();
    editor.redo();
    expect(saved.map(areas)).toEqual([{ 2: [200] }, {}, { 2: [200] }]);
  });

  it.each<[string, Point]>([
    ["its last point", [10, 20]],
    ["its first point", [10, 10]],
  ])("closes on a double click at %s, and starts no other", (_, point) => {
    const { editor, saved, click } = start();
    click(...rectangle(10, 10, 30, 20), point, point);
    editor.tool.doubleClick?.(at(point));
    expect(saved.map(({ regions }) => regions[0]?.rings[0]?.length)).toEqual([4]);
    expect(editor.state.pointsPlaced).toBe(0);
  });

  it("clings to vertices, edges and the border", () => {
    const { editor, saved, click } = start(mapOf(region("a", 2, rectangle(10, 10, 50, 50))));
    click(...ring(50.5, 10.5, 99.5, 10, 99.5, 30, 50.5, 30));
    editor.tool.finish?.(false);
    expect(saved.map(areas)).toEqual([{ 1: [1000], 2: [1600] }]);
  });

  it("subtracts with Alt", () => {
    const { editor, saved, click } = start(HALVES);
    click(...rectangle(10, 10, 30, 20));
    editor.tool.finish?.(true);
    expect(saved.map(areas)).toEqual([{ 1: [3800], 2: [4000] }]);
  });

  it("undoes a point, not a shape, while drawing", () => {
    const { editor, saved, click } = start();
    editor.fillRest();
    click([10, 10], [20, 20]);
    editor.undo();
    expect([editor.state.pointsPlaced, saved.length]).toEqual([1, 1]);
  });

  it("drops its points when the map turns read-only, and nothing can change it then", () => {
    const { editor, saved, click } = start();
    click(...rectangle(10, 10, 30, 20));
    editor.configure({ ...SETTINGS, readOnly: true });
    editor.fillRest();
    expect([editor.state.tool, editor.state.pointsPlaced, saved]).toEqual(["select", 0, []]);
  });

  it("moves on from a domain that is retired meanwhile", () => {
    const { editor } = start();
    editor.pickClass(1);
    editor.configure({ ...SETTINGS, domains: CLASSES.map((entry) => ({ ...entry, retired: entry.class_id === 1 })) });
    expect(currentClass(editor.state, "domains")?.class_id).toBe(2);
  });
});

describe("the box tool", () => {
  it("draws in any direction, and stops at the border", () => {
    const { editor, saved, drag } = open(mapOf());
    editor.chooseTool("box");
    editor.pickClass(3);
    drag([30, 40], [-5, 10.01]);
    expect(saved).toMatchObject([{ objects: [{ class_id: 3, box: [0, 10, 30, 40] }] }]);
  });
});

describe("the select tool", () => {
  it("reaches the region under a box with a second click", () => {
    const { editor, click } = open(WITH_BOX);
    click([20, 20]);
    expect(editor.state.selection?.id).toBe("mesh");
    click([20, 20]);
    expect(editor.state.selection?.id).toBe("left");
  });

  it("neither picks nor deletes what is hidden", () => {
    const { editor, saved, click } = open(WITH_BOX);
    click([20, 20]);
    editor.setLayer("occlusions", { visible: false });
    editor.deleteSelection();
    click([20, 20]);
    expect([editor.state.selection?.id, saved]).toEqual(["left", []]);
  });

  it("moves and resizes a box", () => {
    const { saved, click, drag } = open(WITH_BOX);
    click([20, 20]);
    drag([20, 20], [25, 20]);
    drag([35, 30], [45, 50]);
    expect(saved.map(({ objects }) => objects[0]?.box)).toEqual([
      [15, 10, 35, 30],
      [15, 10, 45, 50],
    ]);
  });

  it("adds a vertex by dragging an edge, and deletes it after a click", () => {
    const { editor, saved, click, drag } = open(HALVES);
    click([20, 20]);
    drag([50.5, 40], [60, 40]);
    click([60, 40]);
    editor.deleteSelection();
    expect(saved.map(areas)).toEqual([{ 1: [4400], 2: [3600] }, areas(HALVES)]);
  });

  it("changes nothing when a drag is cancelled", () => {
    const { editor, saved, click, hold } = open(HALVES);
    click([20, 20]);
    hold([50, 40], [60, 40]);
    editor.cancel();
    editor.tool.release?.();
    expect(saved).toEqual([]);
  });

  it.each(["left", "right"])("keeps the %s region selected when it merges into its neighbour", (side) => {
    const { editor, click } = open(HALVES);
    click(side === "left" ? [20, 20] : [80, 20]);
    editor.pickClass(side === "left" ? 2 : 1);
    expect(selectedRegion(editor.state)?.rings[0]).toHaveLength(6);
  });
});
