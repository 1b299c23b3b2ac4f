import * as z from 'zod/mini';
import {
  CONTAINER_KINDS,
  MAX_CHILD_COUNT,
  MAX_DEPTH,
  MAX_GRID_COUNT,
  MAX_LABEL_COUNT,
  MAX_LABEL_LENGTH,
  MAX_NODE_COUNT,
  MAX_PATH_LENGTH,
  MAX_PREVIEW_SIDE,
  MAX_TEXT_LENGTH,
  TEXT_KINDS,
  type ValueNode,
} from './value-node';

const createStringSchema = (maxLength: number) => z.string().check(z.maxLength(maxLength));

/** Checks the length first: `z.array` parses every element before it runs its own checks. */
const createArraySchema = <Element>(element: z.ZodMiniType<Element>, maxLength: number) =>
  z.pipe(
    z.custom<unknown[]>((value) => Array.isArray(value) && value.length <= maxLength),
    z.array(element),
  );

// `z.number` rejects NaN and the infinities.
const floatSchema = z.custom<number>((value) => typeof value === 'number');
const countSchema = z.int().check(z.gte(0));
const dimensionSchema = z.int().check(z.gte(1));
const previewSideSchema = dimensionSchema.check(z.lte(MAX_PREVIEW_SIDE));
const textSchema = createStringSchema(MAX_TEXT_LENGTH);
const baseShape = { name: textSchema, path: createStringSchema(MAX_PATH_LENGTH) };

const gridSchema = z
  .object({
    columnCount: dimensionSchema,
    rowCount: dimensionSchema,
    previewWidth: previewSideSchema,
    previewHeight: previewSideSchema,
    cells: createArraySchema(floatSchema, MAX_PREVIEW_SIDE ** 2),
    range: z.optional(z.object({ min: z.number(), max: z.number() })),
    labels: z.optional(createArraySchema(createStringSchema(MAX_LABEL_LENGTH), MAX_LABEL_COUNT)),
    sampled: z.boolean(),
  })
  .check(
    z.refine(
      (grid) => grid.cells?.length === grid.previewWidth * grid.previewHeight,
      'cells.length must equal previewWidth * previewHeight',
    ),
  );

const nodeSchema: z.ZodMiniType<ValueNode> = z.discriminatedUnion('kind', [
  z.object({ ...baseShape, kind: z.literal('number'), value: floatSchema }),
  z.object({ ...baseShape, kind: z.enum(TEXT_KINDS), text: textSchema }),
  z.object({
    ...baseShape,
    kind: z.enum(CONTAINER_KINDS),
    className: z.optional(z.nullable(textSchema)),
    size: z.optional(countSchema),
    children: z.optional(z.array(z.lazy(() => nodeSchema))),
    omittedCount: z.optional(countSchema),
    truncated: z.optional(z.boolean()),
    grid: z.optional(gridSchema),
  }),
]);

/** Terminates on any input, including the cycles and shared subtrees that a message can contain. */
function isWithinLimits(root: unknown): boolean {
  const queue = [{ node: root, depth: 0 }];
  let gridCount = 0;
  for (const { node, depth } of queue) {
    if (typeof node !== 'object' || node === null || depth > MAX_DEPTH) return false;
    const { children, grid } = node as { children?: unknown; grid?: unknown };
    if (grid !== undefined && ++gridCount > MAX_GRID_COUNT) return false;
    if (!Array.isArray(children)) continue;
    if (children.length > Math.min(MAX_CHILD_COUNT, MAX_NODE_COUNT - queue.length)) return false;
    for (const child of children) queue.push({ node: child, depth: depth + 1 });
  }
  return true;
}

/** Validates a description from a worker. The limits are checked before the recursive parse. */
export const valueNodeSchema: z.ZodMiniType<ValueNode> = z.pipe(
  z.custom<unknown>(
    isWithinLimits,
    'Expected a tree within MAX_DEPTH, MAX_NODE_COUNT, MAX_CHILD_COUNT and MAX_GRID_COUNT',
  ),
  nodeSchema,
);
