import {
  area,
  type Direction,
  gap,
  intersect,
  opposite,
  type Screen,
  type ScreenNode,
  sameRow,
  treeOf,
} from "@tapproof/protocol";

/** A list and a way to scroll it. With no list, it is the page itself. */
export interface Route {
  list?: ScreenNode;
  direction: Direction;
}

export function isSideways(direction: Direction | undefined): boolean {
  return direction === "left" || direction === "right";
}

function scrollingLists({ nodes }: Screen): ScreenNode[] {
  return nodes.filter(({ state, visibility }) => state.scrollable && visibility !== "covered");
}

/** A row of cards. A pager, which shows one page at a time, is not: turning it would be going somewhere else. */
function isCarousel(screen: Screen, list: ScreenNode): boolean {
  const tree = treeOf(screen);
  let cards = tree.children(list);
  while (cards.length === 1 && cards[0]) cards = tree.children(cards[0]);
  const [first] = cards;
  const small = ({ bounds }: ScreenNode): boolean => bounds.width < 0.9 * list.bounds.width;
  return (
    first !== undefined &&
    list.bounds.height < screen.height / 2 &&
    cards.every((card) => small(card) && sameRow(card.bounds, first.bounds))
  );
}

/** The list that a node is, is in, or is the heading of. */
export function listAt(screen: Screen, node: ScreenNode, direction?: Direction): ScreenNode | undefined {
  const lists = scrollingLists(screen);
  const around = treeOf(screen)
    .lineage(node)
    .find((at) => lists.includes(at));
  const next = screen.nodes.slice(screen.nodes.indexOf(node)).find((later) => lists.includes(later));
  const heads =
    next && gap(node.bounds, next.bounds) <= 3 * node.bounds.height && next.bounds.y >= node.bounds.y;
  if (around && (around === node || isCarousel(screen, around))) return around;
  return heads && (!around || isSideways(direction) || treeOf(screen).lineage(next).includes(around))
    ? next
    : around;
}

/** Where to look, best first: large lists, the page, small lists, then shelves. A direction keeps to its axis. */
export function routesOn(screen: Screen, direction?: Direction, only?: ScreenNode): Route[] {
  const display = { x: 0, y: 0, width: screen.width, height: screen.height };
  const share = ({ bounds }: ScreenNode): number => area(intersect(bounds, display)) / area(display);
  const lists = only ? [only] : scrollingLists(screen).sort((a, b) => share(b) - share(a));
  const bothWays = (among: (ScreenNode | undefined)[], first: Direction): Route[] =>
    among.flatMap((list) => [first, opposite[first]].map((way) => ({ list, direction: way })));
  const carousels = lists.filter((list) => isCarousel(screen, list));
  const others = lists.filter((list) => !carousels.includes(list));
  if (direction && isSideways(direction))
    return bothWays(carousels.length > 0 ? carousels : others.length > 0 ? others : [undefined], direction);
  const underDialog = screen.nodes.some(
    ({ role, visibility }) => role === "dialog" && visibility === "visible",
  );
  const upright = [
    ...others.filter((list) => share(list) >= 1 / 3),
    ...(only || underDialog ? [] : [undefined]),
    ...lists.filter((list) => share(list) < 1 / 3 || carousels.includes(list)),
  ];
  return [...bothWays(upright, direction ?? "down"), ...(direction ? [] : bothWays(carousels, "right"))];
}
