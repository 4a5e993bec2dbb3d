import Elk, { type ElkExtendedEdge, type ElkNode, type ElkPoint } from 'elkjs/lib/elk.bundled.js';
import type { AnyStateNode } from 'xstate';
import { childrenOf, destinationsOf, idOf, statesIn, transitionsFrom } from '../model/graph.ts';

export type Size = { width: number; height: number };
export type Box = Size & ElkPoint;

export type Layout = Size & {
  /** By the id of a state, of a transition, or from `startOf` and `anyIn`. */
  boxes: Map<string, Box>;
  arrows: { id: string; points: ElkPoint[] }[];
};

export const startOf = (state: AnyStateNode) => `${state.id}/start`;
export const anyIn = (state: AnyStateNode) => `${state.id}/any`;

/** Transitions from a state into itself start at a stand-in for "any state" inside it. */
export const hasAnyState = (state: AnyStateNode) =>
  transitionsFrom(state)
    .flatMap(destinationsOf)
    .some((target) => statesIn(state).includes(target));

const PADDING = 16;

const spacing = {
  'elk.spacing.nodeNode': '24',
  'elk.spacing.edgeNode': '16',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.edgeLabel': '4',
  'elk.layered.spacing.nodeNodeBetweenLayers': '18',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
};

function graphOf(root: AnyStateNode, sizeOf: (id: string) => Size, variant: Variant): ElkNode {
  const leaf = (id: string) => ({ id, ...sizeOf(id) });

  function nodeOf(state: AnyStateNode): ElkNode {
    if (childrenOf(state).length === 0) return leaf(state.id);
    const { width, height } = sizeOf(state.id);
    // ELK turns a nested node's minimum size along with a downward layout.
    const turned = variant['elk.direction'] === 'DOWN';
    return {
      id: state.id,
      layoutOptions: {
        ...spacing,
        ...variant,
        'elk.padding': `[top=${height + PADDING},left=${PADDING},bottom=${PADDING},right=${PADDING}]`,
        'elk.nodeSize.constraints': 'MINIMUM_SIZE',
        'elk.nodeSize.minimum': turned ? `(${height},${width})` : `(${width},${height})`,
      },
      children: [
        ...(state.type === 'compound' ? [leaf(startOf(state))] : []),
        ...(hasAnyState(state) ? [leaf(anyIn(state))] : []),
        ...childrenOf(state).map(nodeOf),
      ],
    };
  }

  const edgesOf = (state: AnyStateNode): ElkExtendedEdge[] => [
    ...(state.type === 'compound' ? state.initial.target : []).map((target) => ({
      id: `${startOf(state)}>`,
      sources: [startOf(state)],
      targets: [target.id],
    })),
    ...transitionsFrom(state).flatMap((transition) => {
      const id = idOf(transition);
      const layoutOptions = { 'elk.edgeLabels.inline': 'true' };
      return destinationsOf(transition).map((target, index) => ({
        id: `${id}>${index}`,
        sources: [statesIn(state).includes(target) ? anyIn(state) : state.id],
        targets: [target.id],
        labels: index === 0 ? [{ ...leaf(id), text: id, layoutOptions }] : [],
      }));
    }),
  ];

  return {
    id: 'chart',
    layoutOptions: {
      ...variant,
      'elk.algorithm': 'layered',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.edgeCoords': 'ROOT',
      'elk.json.shapeCoords': 'ROOT',
    },
    children: [nodeOf(root)],
    edges: statesIn(root).flatMap(edgesOf),
  };
}

function read({ width = 0, height = 0, children = [], edges = [] }: ElkNode): Layout {
  const within = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(within)];
  const shapes = [...children.flatMap(within), ...edges.flatMap(({ labels = [] }) => labels)];
  return {
    width,
    height,
    boxes: new Map(shapes.map((shape) => [shape.id ?? '', shape as Box])),
    arrows: edges.flatMap(({ id, sections = [] }) =>
      sections.map(({ startPoint, bendPoints = [], endPoint }) => ({
        id,
        points: [startPoint, ...bendPoints, endPoint],
      })),
    ),
  };
}

const variants = ['DOWN', 'RIGHT'].flatMap((direction) =>
  ['DEPTH_FIRST', 'GREEDY'].map((cycles) => ({
    'elk.direction': direction,
    'elk.layered.cycleBreaking.strategy': cycles,
    'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  })),
);
type Variant = (typeof variants)[number];

export const scaleToFit = (chart: Size, room: Size) =>
  Math.min(room.width / chart.width, room.height / chart.height);

const elk = new Elk();

/** Lays the chart out in several ways, and keeps the one that reads largest in the room it has. */
export async function layOut(root: AnyStateNode, sizeOf: (id: string) => Size, room: Size) {
  const graphs = variants.map((variant) => graphOf(root, sizeOf, variant));
  const layouts = (await Promise.all(graphs.map((graph) => elk.layout(graph)))).map(read);
  const legibility = (layout: Layout) => Math.min(1, scaleToFit(layout, room));
  return layouts.reduce((best, other) => (legibility(other) > legibility(best) ? other : best));
}
