import Elk, { type ElkExtendedEdge, type ElkNode, type ElkPoint } from 'elkjs/lib/elk.bundled.js';
import type { AnyStateNode } from 'xstate';
import { statesIn } from '#tools/visualizer/model/graph.ts';
import type { Link, Outline } from '#tools/visualizer/model/outline.ts';

export type Size = { width: number; height: number };
type Box = Size & ElkPoint;

export type Layout = Size & {
  /** By the id of a state, of a link, or from `startOf` and `anyIn`. */
  boxes: Map<string, Box>;
  /** Each has the id of its link. */
  arrows: { id: string; points: ElkPoint[] }[];
};

export const startOf = (state: AnyStateNode) => `${state.id}/start`;
export const anyIn = (state: AnyStateNode) => `${state.id}/any`;

/** Transitions from a state into itself start at a stand-in for "any state" inside it. */
const leadsInward = ({ from, to }: Link) => statesIn(from).includes(to);

export const hasAnyState = ({ links }: Outline, state: AnyStateNode) =>
  links.some((link) => link.from === state && leadsInward(link));

export const initialsOf = ({ inside }: Outline, state: AnyStateNode) =>
  state.type === 'compound' && inside(state).length > 0 ? state.initial.target : [];

/** As the machine's author wrote them, but for the initial state, which comes first. */
const readingOrder = (outline: Outline, state: AnyStateNode): AnyStateNode[] => [
  state,
  ...[...new Set([...initialsOf(outline, state), ...outline.inside(state)])].flatMap((child) =>
    readingOrder(outline, child),
  ),
];

const PADDING = 12;
/** ELK may run an arrow along the very edge of a state's padding, so the heading ends short of it. */
const HEADING_GAP = 6;

const options = {
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.spacing.nodeNode': '18',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '12',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
};

type SizeOf = (id: string) => Size;
type Plan = { outline: Outline; sizeOf: SizeOf; direction: 'DOWN' | 'RIGHT' };

function nodeOf(state: AnyStateNode, plan: Plan): ElkNode {
  const { outline, sizeOf, direction } = plan;
  const leaf = (id: string) => ({ id, ...sizeOf(id) });
  if (outline.inside(state).length === 0) return leaf(state.id);
  const heading = sizeOf(state.id);
  const [width, height] = [heading.width + HEADING_GAP, heading.height + HEADING_GAP];
  // The heading keeps off the side by which arrows come in. None comes into the root.
  const [top, left] =
    direction === 'DOWN' && state.parent ? [PADDING, width] : [Math.max(height, PADDING), PADDING];
  return {
    id: state.id,
    layoutOptions: {
      ...options,
      'elk.padding': `[top=${top},left=${left},bottom=${PADDING},right=${PADDING}]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // In a downward layout, ELK swaps the width and height of a nested node's minimum size.
      'elk.nodeSize.minimum':
        direction === 'DOWN' ? `(${height},${width})` : `(${width},${height})`,
    },
    children: [
      ...initialsOf(outline, state).map(() => leaf(startOf(state))),
      ...(hasAnyState(outline, state) ? [leaf(anyIn(state))] : []),
      ...outline.inside(state).map((child) => nodeOf(child, plan)),
    ],
  };
}

/**
 * Left to itself ELK breaks cycles anywhere, and may not start at the initial state. So arrows that
 * lead back are reversed for the layout, and restored afterwards.
 */
function edgesOf({ outline, sizeOf }: Plan): (ElkExtendedEdge & { turned?: boolean })[] {
  const order = readingOrder(outline, outline.root);
  const starts = order.flatMap((state) =>
    initialsOf(outline, state).map((target) => ({
      id: `${startOf(state)}>`,
      sources: [startOf(state)],
      targets: [target.id],
    })),
  );
  const links = outline.links.map((link) => {
    const { id, to } = link;
    const from = leadsInward(link) ? anyIn(link.from) : link.from.id;
    const turned = order.indexOf(to) < order.indexOf(link.from);
    const layoutOptions = { 'elk.edgeLabels.inline': 'true' };
    return {
      id: `${id}>`,
      turned,
      sources: [turned ? to.id : from],
      targets: [turned ? from : to.id],
      labels: sizeOf(id).width > 0 ? [{ id, ...sizeOf(id), text: id, layoutOptions }] : [],
    };
  });
  return [...starts, ...links];
}

const elk = new Elk();

const nodesIn = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(nodesIn)];

async function layOutBy(plan: Plan) {
  const graph: Omit<ElkNode, 'edges'> & { edges: ReturnType<typeof edgesOf> } = await elk.layout({
    id: 'the chart',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': plan.direction,
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.edgeCoords': 'ROOT',
      'elk.json.shapeCoords': 'ROOT',
    },
    children: [nodeOf(plan.outline.root, plan)],
    edges: edgesOf(plan),
  });
  const { width = 0, height = 0, edges } = graph;
  const shapes = [...nodesIn(graph), ...edges.flatMap(({ labels = [] }) => labels)];
  return {
    width,
    height,
    boxes: new Map(shapes.map((shape) => [shape.id ?? '', shape as Box])),
    arrows: edges.flatMap(({ id, turned, sections = [] }) =>
      sections.map(({ startPoint, bendPoints = [], endPoint }) => {
        const points = [startPoint, ...bendPoints, endPoint];
        return {
          id: id.slice(0, -1),
          points: turned ? points.toReversed() : points,
        };
      }),
    ),
  };
}

export const scaleToFit = (chart: Size, room: Size) =>
  Math.min(room.width / chart.width, room.height / chart.height);

/** Downward, unless the chart would then shrink and would read larger from left to right. */
export async function layOut(outline: Outline, sizeOf: SizeOf, room: Size): Promise<Layout> {
  const down = await layOutBy({ outline, sizeOf, direction: 'DOWN' });
  if (scaleToFit(down, room) >= 1) return down;
  const right = await layOutBy({ outline, sizeOf, direction: 'RIGHT' });
  return scaleToFit(right, room) > scaleToFit(down, room) ? right : down;
}
