/** @import { Atlas, AtlasSubject } from "gemwright" */

/**
 * The parts of a picture's name, from the general to the particular. The studio's `AtlasFrames` makes the same.
 *
 * @param {AtlasSubject} subject
 * @returns {(string | false | undefined)[]}
 */
function frameParts(subject) {
  const hp = (/** @type {{ hp?: number }} */ { hp = 1 }) => hp > 1 && `hp${hp}`;
  const size = (/** @type {{ width?: number, height?: number }} */ { width = 1, height = 1 }) =>
    width * height > 1 && `${width}x${height}`;
  if ("block" in subject) {
    const { tags, kind, special, color = -1, colors = [] } = subject.block;
    const name = tags?.[0] || (kind ?? (special ? "special" : "normal"));
    const takes = colors.length > 0 && `takes${colors.join("")}`;
    return ["block", name, special?.kind, color >= 0 && `color${color}`, size(subject.block), hp(subject.block), takes];
  }
  if ("overlay" in subject) return ["overlay", subject.overlay.kind, hp(subject.overlay)];
  if ("layer" in subject) return ["layer", subject.layer.kind, hp(subject.layer)];
  if ("item" in subject) return ["item", subject.item.kind, size(subject.item)];
  if ("wall" in subject)
    return ["wall", subject.below ? "below" : "right", !!subject.wall.hp && `hp${subject.wall.hp}`];
  const goal =
    /** @type {{ type: string, color?: number, tag?: string, kind?: string, special?: string, pair?: string[] }} */ (
      subject.goal
    );
  const about = goal.color ?? goal.tag ?? goal.kind ?? goal.special ?? [...(goal.pair ?? [])].sort().join("+");
  return ["goal", about === "" ? goal.type : `${goal.type}:${about}`];
}

/**
 * @param {Atlas} atlas
 * @param {AtlasSubject} subject
 * @returns {string | undefined}
 */
// eslint-disable-next-line no-unused-vars -- The build joins these files into one module, which exports it.
function atlasFrame(atlas, subject) {
  const parts = frameParts(subject).filter(Boolean);
  while (parts.length > 0 && !Object.hasOwn(atlas.frames, parts.join("/"))) parts.pop();
  return parts.length > 0 ? parts.join("/") : undefined;
}
