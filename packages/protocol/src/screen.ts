import { z } from "zod";

/** In screen units, from the top left of the display. */
export const rectSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export type Rect = z.infer<typeof rectSchema>;

export const pointSchema = z.object({ x: z.number(), y: z.number() });
export type Point = z.infer<typeof pointSchema>;

export const roleSchema = z.enum([
  "text",
  "heading",
  "button",
  "link",
  "textbox",
  "checkbox",
  "radio",
  "switch",
  "select",
  "option",
  "slider",
  "tab",
  "image",
  "list",
  "item",
  "dialog",
  "progress",
  /** A canvas or an embedded page: the tree cannot say what it shows. */
  "surface",
  "group",
]);
export type Role = z.infer<typeof roleSchema>;

export const nodeStateSchema = z
  .object({
    clickable: z.boolean(),
    focused: z.boolean(),
    /** Absent on a node that cannot be checked. */
    checked: z.boolean(),
    /** A box that is partly checked, as over a list of which some rows are. It is not `checked`. */
    mixed: z.boolean(),
    selected: z.boolean(),
    disabled: z.boolean(),
    /** Its value is masked by the device. */
    password: z.boolean(),
    scrollable: z.boolean(),
    /** In a region whose changes are announced. */
    live: z.boolean(),
    /** Part of a message that has just come up and is likely to go by itself. */
    toast: z.boolean(),
    /** It keeps changing by itself, as a clock does. */
    ticking: z.boolean(),
    /** A picture that did not load. */
    broken: z.boolean(),
    /** It shows only while the place of the last tap stays hovered. */
    hovered: z.boolean(),
    /** Its lines run from right to left. Only a browser says so. */
    rtl: z.boolean(),
    /** It was found in a frame's pixels, by the engine. On a surface: its pixels were read. */
    drawn: z.boolean(),
    /** It may be text, but could not be read for sure. */
    unsure: z.boolean(),
  })
  .partial();
export type NodeState = z.infer<typeof nodeStateSchema>;

export const screenNodeSchema = z.object({
  /** Names the node for as long as its element lives. */
  ref: z.number().int(),
  parent: z.number().int().optional(),
  /** 0 is the page itself. Any other is the `ref` of the floating layer that holds the node. */
  window: z.number().int(),
  role: roleSchema,
  /** Its own words, with inline pieces joined. Its children's words are not repeated here. */
  text: z.string().optional(),
  label: z.string().optional(),
  hint: z.string().optional(),
  /** What stands in an input field. */
  value: z.string().optional(),
  id: z.string().optional(),
  bounds: rectSchema,
  /** `offscreen` can be scrolled into view; `covered` is painted over. Hidden nodes are not listed. */
  visibility: z.enum(["visible", "offscreen", "covered"]),
  state: nodeStateSchema,
  /**
   * On a surface, if the device can tell: the texts that have been drawn on it anew since the last action, and whether
   * it has been through `more` pictures than the one before the action and the one now.
   */
  interim: z.object({ texts: z.array(z.string()), more: z.boolean() }).optional(),
});
export type ScreenNode = z.infer<typeof screenNodeSchema>;

export const screenSchema = z.object({
  /** A package name, or an origin in the browser. */
  app: z.string(),
  /** An Activity, or a URL in the browser. */
  activity: z.string(),
  /** The last five Activities, oldest first, ending in the current one. */
  trail: z.array(z.string()).max(5),
  keyboard: z.boolean(),
  width: z.number(),
  height: z.number(),
  rotation: z.literal([0, 90, 180, 270]),
  /** In reading order, each parent before its children. */
  nodes: z.array(screenNodeSchema),
});
export type Screen = z.infer<typeof screenSchema>;
