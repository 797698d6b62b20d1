import { type Area, areaAround, grown, middleOf, overlap, unionOf } from '../../../base/area';
import {
  clamp,
  distance,
  minus,
  plus,
  type Point,
  rounded,
  type Size,
} from '../../../base/geometry';
import { resumeRandom, seedRandom } from '../../../base/random';
import { boundsOf, type Cut, frameOf, homeOf, pieceCount, piecesOf, unitOf } from './cut';
import { type Lid, lidArea } from './look';
import { areaOf, type Group, IN_PLACE } from './state';

/** Pieces are laid out for a panel of proportions up to this, whether wide or tall. */
const MOST_ASPECT = 2.5;
/** Between two pieces that are laid out, as a share of a cell. */
const GAP = 0.04;
/** A grid that lacks more places than this rules out those with barely more room. */
const FAR_TOO_FEW = 12;

function slotSize(cut: Cut): Size {
  return grown(boundsOf(cut, 0), (GAP * unitOf(cut)) / 2);
}

/** A square around the frame, which no piece leaves. It does not depend on the panel. */
export function tableOf(cut: Cut): Area {
  const { width, height } = slotSize(cut);
  const half = Math.round(2 * Math.sqrt(pieceCount(cut)) * Math.max(width, height));
  return areaAround([rounded(middleOf(frameOf(cut)))], half);
}

/** The nearest offset, in whole units, at which these pieces are wholly on the table. */
export function onTable(cut: Cut, pieces: number[], offset: Point): Point {
  return shiftOnTable(cut, [{ pieces, offset: IN_PLACE }], offset);
}

/** The same, for how far these groups go from where they lie. */
export function shiftOnTable(
  cut: Cut,
  groups: readonly Omit<Group, 'layer'>[],
  { x, y }: Point,
): Point {
  const [table, home] = [tableOf(cut), unionOf(groups.map((group) => areaOf(cut, group)))];
  const least = minus(table, home);
  return rounded({
    x: clamp(x, least.x, least.x + table.width - home.width),
    y: clamp(y, least.y, least.y + table.height - home.height),
  });
}

export function shuffledPieces(cut: Cut): number[] {
  const random = resumeRandom(seedRandom(cut.seed + 1));
  const draws = piecesOf(cut).map((piece) => ({ piece, draw: random.fraction() }));
  return draws.sort((a, b) => a.draw - b.draw).map(({ piece }) => piece);
}

/** The panel that pieces are laid out for. */
export interface Room {
  readonly aspect: number;
  readonly lid?: Lid;
}

export function laidOut(cut: Cut, pieces: number[], room: Room, taken: Area[] = []): Group[] {
  const aspect = clamp(room.aspect, 1 / MOST_ASPECT, MOST_ASPECT);
  const slots = freeSlots(cut, pieces.length, { ...room, aspect }, taken);
  return pieces.map((piece, index) => {
    const slot = slots[index] ?? tableOf(cut);
    return {
      pieces: [piece],
      offset: onTable(cut, [piece], minus(slot, homeOf(cut, piece))),
      layer: 0,
    };
  });
}

interface Line {
  readonly places: number[];
  readonly onFrame: number;
  readonly span: number;
}

function freeSlots(cut: Cut, count: number, { aspect, lid }: Room, taken: Area[]): Point[] {
  const [frame, slot, table] = [frameOf(cut), slotSize(cut), tableOf(cut)];
  const middle = middleOf(frame);
  const lines = (side: keyof Size, centre: number): Line[] =>
    Array.from({ length: Math.floor(table[side] / slot[side]) }, (_, last) => {
      const places = Array.from(
        { length: last + 1 },
        (_, at) => centre + (at - last / 2) * slot[side],
      );
      const onFrame = places.filter((at) => Math.abs(at - centre) < (frame[side] + slot[side]) / 2);
      return {
        places,
        onFrame: onFrame.length,
        span: Math.max(frame[side], places.length * slot[side]),
      };
    });
  const rows = lines('height', middle.y);
  const grids = lines('width', middle.x)
    .flatMap((across) =>
      rows.map((down) => ({
        across,
        down,
        room: across.places.length * down.places.length - across.onFrame * down.onFrame,
        height: Math.max(across.span / aspect, down.span),
      })),
    )
    .filter(({ room }) => room >= count)
    .sort((a, b) => a.height - b.height || a.room - b.room);

  let leastRoom = count;
  for (const { across, down, room, height } of grids) {
    if (room < leastRoom) continue;
    const board = { width: height * aspect, height };
    const corner = { x: middle.x - board.width / 2, y: middle.y - height / 2 };
    const covered = lid && lidArea(lid, board, cut);
    const obstacles = [
      frame,
      ...(covered ? [{ ...covered, ...plus(covered, corner) }] : []),
      ...taken,
    ];
    const isFree = ({ x, y }: Point): boolean => {
      const area = { ...slot, x: x - slot.width / 2, y: y - slot.height / 2 };
      return !obstacles.some((other) => overlap(area, other));
    };
    const free = down.places.flatMap((y) => across.places.map((x) => ({ x, y }))).filter(isFree);
    if (free.length >= count) return free.sort((a, b) => distance(a, middle) - distance(b, middle));
    // Trying every grid takes too long for a thousand pieces.
    if (count - free.length > FAR_TOO_FEW) leastRoom = room + (count - free.length) / 2;
  }
  return [];
}
