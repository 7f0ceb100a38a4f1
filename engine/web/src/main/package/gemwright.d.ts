// Steps, actions, moves and the unions of words will gain members, so give every switch over them a default.

// ---- Levels

/**
 * Reads a level file's text as the studio does, comments included, or the object that parsing it gives.
 *
 * @throws {GemwrightError} if it is no level that this version can read
 */
export function loadLevel(source: string | object): Level;

/** The stars that a game has earned: one for each of the level's that its score reaches. A win always earns one. */
export function starsEarned(level: Pick<Level, "stars">, score: number, outcome: Outcome): number;

/** A level as it is exported, with its defaults spelled out. These are copies: changing them changes no board. */
export interface Level {
  readonly format: "gemwright-level";
  readonly version: number;
  /** May be empty. */
  readonly name: string;
  readonly config: BoardConfig;
  /** What is placed before the rest is dealt, in row order. */
  readonly cells: PlacedCell[];
  readonly rules: LevelRules;
  /** The player's starting tools. */
  readonly boosters: Booster[];
  /** The score that each star asks for. */
  readonly stars: number[];
  /** The game's own data. A whole number beyond `Number.MAX_SAFE_INTEGER` is a `bigint`. */
  readonly properties?: unknown;
  /** Changes when anything that affects play does. A replay stores it as `levelHash`. */
  readonly hash: string;
  /** What the reader found doubtful, such as an unknown key; each starts with its JSON path. */
  readonly warnings: string[];
  /**
   * Deals a board as the studio does, from this seed or the level's own.
   *
   * @throws {GemwrightError} if no start can be dealt
   */
  createBoard(seed?: number): Board;
}

// ---- Boards

/** The same as `new Board(cfg)`. */
export function createBoard(cfg: BoardConfig): Board;

/** Is given the pieces of a frame, blocks back to front. A piece is the same object until the next move. */
export interface PieceTarget {
  layers(layers: CellLayer[], x: number, y: number): void;
  overlay(overlay: OverlayEntry, x: number, y: number): void;
  item(item: HiddenItem, x: number, y: number): void;
  /** A wall on the cell's right edge, or on its lower one. */
  wall(wall: Wall, x: number, y: number, below: boolean): void;
  /** A cannon, with the number of blocks that are left in its queue. */
  cannon(queued: number, x: number, y: number): void;
  /** `turn` is in degrees clockwise. A block that is `aloft` is drawn over covers, holes and the rim. */
  block(block: BlockInit, x: number, y: number, scale: number, turn: number, opacity: number, aloft: boolean): void;
}

/** Draws marks and effects. `points` are x and y by turns. */
export interface Pen {
  /** A cell's side in screen pixels. */
  readonly cellSize: number;
  /** A block colour as 0xRRGGBB. */
  rgbOf(color: number): number;
  /** Sets the paint for what follows. */
  ink(rgb: number, opacity: number): void;
  disc(x: number, y: number, radius: number): void;
  ring(x: number, y: number, radius: number, width: number): void;
  line(width: number, points: ArrayLike<number>): void;
  polygon(points: ArrayLike<number>): void;
  /** Centred on its place, with a dark edge of this width. */
  text(text: string, x: number, y: number, size: number, edge: number): void;
  block(block: BlockInit, x: number, y: number, scale: number): void;
}

/** What to show round the board. The numbers are as far as the animation has come. */
export interface Status {
  score: number;
  moveCount: number;
  movesLeft: number | undefined;
  secondsLeft: number | undefined;
  /** Whether the win bonus is on show, which the command `cancel` skips. */
  skippable: boolean;
  /** What reacted in the last move: the piece's tag or kind, and its reaction. */
  reactions: { piece: string; reaction: Reaction }[];
  /** What remains of each goal. */
  goals: number[];
  stars: number;
  /** How the game has ended, as soon as the last move is made. */
  end?: { outcome: Outcome; score: number; lossReason?: LossReason; winBonus: number };
  animating: boolean;
  canUndo: boolean;
  /** How many moves, boosters and ends of turns are on the board. */
  played: number;
  /** Whether a hint is on show. */
  hinted: boolean;
  /** The text of the tutorial's step, while one is due. */
  tutorial: string | undefined;
  /** The cell of the keyboard's cursor, while it shows. */
  cursor: { x: number; y: number } | undefined;
  /** The names of the level's gestures, and the index of the chosen one. */
  modes: string[];
  mode: number;
  /** The uses left of each booster, and the index of the one being aimed, or -1. */
  boosters: number[];
  booster: number;
  /** The index among the level's colours of the one to paint with, or -1 unless the booster lets the player choose it. */
  color: number;
  instructions: string;
}

/**
 * One game as its player sees and handles it: the studio's own animation and gestures. Give it the pointer and the time,
 * and draw what it hands you. Places and lengths are in cells, and a cell's centre is at its whole coordinates.
 */
export class Presenter {
  private constructor();
  /** Throws a `GemwrightError` if the seed deals no board. */
  static deal(levelText: string, seed: number): Presenter;
  /** Goes on from the end of these moves. */
  static resume(levelText: string, replay: { seed: number; moves: Move[] }): Presenter;
  /** Says whether the status has changed, which is too costly to ask for in every frame. */
  advance(seconds: number): boolean;
  /** Whether anything will change as time passes. */
  needsClock(): boolean;
  drawPieces(target: PieceTarget): void;
  /** Draws what lies in front of the pieces. */
  drawOver(pen: Pen): void;
  /** `reversed` says that the second button or Shift is down. */
  pointer(
    event: "press" | "pressSecondary" | "drag" | "release" | "hover" | "leave",
    x: number,
    y: number,
    reversed: boolean,
  ): void;
  /** `confirm` takes hold of the block under the keyboard's cursor, lets go of it, or clicks it. */
  command(name: "cancel" | "undo" | "hint" | "confirm"): void;
  stepCursor(dx: number, dy: number): void;
  play(move: Move): void;
  choose(list: "mode" | "booster" | "color", index: number): void;
  status(): Status;
  /** The text of a replay file, without the moves that were undone. */
  replay(): string;
}

/** A level of an export. Its paths lead down from the manifest's folder, and are there for the files that were written. */
export interface ManifestLevel {
  id: string;
  name: string;
  episode?: string;
  /** What a variant is told apart by, such as "B". */
  variant?: string;
  /** Absent if the level is in the bundle. */
  file?: string;
  dealt?: string;
  thumbnail?: string;
  vectors?: string;
  /** The A/B variants that share its place. */
  variants?: ManifestLevel[];
}

/** An export's `manifest.json`. */
export interface Manifest {
  format: "gemwright-manifest";
  version: number;
  schema: string;
  bundle?: string;
  /** In the order of the campaign. */
  levels: ManifestLevel[];
  art?: Record<string, { color?: string; image?: string; images?: string[] }>;
  files: { path: string; sha256: string }[];
  checksum: string;
}

/** An export's `atlas.json`. `colors` has each block colour as 0xRRGGBB. */
export interface Atlas {
  frames: Record<string, { frame: { x: number; y: number; w: number; h: number } }>;
  meta: { image: string; size: { w: number; h: number }; scale: string; colors: number[] };
}

/** What an atlas has pictures of. */
export type AtlasSubject =
  | { block: BlockInit }
  | { overlay: OverlayEntry }
  | { layer: CellLayer }
  | { item: HiddenItem }
  | { wall: Wall; below: boolean }
  | { goal: GoalDef };

/**
 * The name of the atlas's nearest picture of something, or undefined if it has none. A picture is square: centre it on its
 * piece, and make it as many cells wide as the piece's longer side. A wall's is centred on its edge.
 */
export function atlasFrame(atlas: Atlas, subject: AtlasSubject): string | undefined;

/**
 * A game in play. A move resolves at once, cascades included, and returns a journal to animate. An illegal move is no
 * error: its result is not `valid`. If an argument is bad, or a game's own function throws, the board stays as it was.
 */
export class Board {
  /** @throws {GemwrightError} if the config is out of range or no start can be dealt */
  constructor(cfg: BoardConfig);

  readonly cols: number;
  readonly rows: number;
  readonly preset: Preset;
  /** The number of dealt colours. */
  readonly colors: number;
  score: number;
  /** Counts valid moves, but not actions or `endTurn`. */
  moveCount: number;
  /** `Infinity` with no limit. Raising it reopens a game that was lost for want of moves. */
  movesLeft: number;
  /** `Infinity` with no time limit. */
  readonly millisLeft: number;
  /** Each entry follows the game; copy it, as in `{ ...goal }`, to keep its present count. */
  goals: GoalState[];
  /** The first win or loss stays, though the board goes on accepting moves. */
  readonly outcome: Outcome;
  /** Null unless the game is lost. */
  readonly lossReason: LossReason | null;
  /** The level's tools, with the uses that are left. An action spends the first that fits, but needs none. */
  readonly boosters: Booster[];

  /** A copy of all that play depends on. After `JSON.stringify` it is a saved game, which Java reads too. */
  snapshot(): BoardSnapshot;
  /** Takes a snapshot of any board whose config agrees with this one's in all but seed and functions. */
  restore(snap: BoardSnapshot): void;

  /**
   * A live view, which must be on the board: writing to it, as in `cell.exit = true` or `cell.layers.pop()`, changes the
   * board. Its `layers` always reads as a list.
   */
  cell(x: number, y: number): Cell;
  /**
   * The block as it is now; null if there is none or the place is off the board. Setting a member changes the block on
   * the board, and throws if it has left. Its `special` and its lists are frozen, so replace them whole.
   */
  block(x: number, y: number): Block | null;
  /** The overlay as it is now, or null. Its members can be set like those of a {@link block}. */
  overlay(x: number, y: number): OverlayEntry | null;
  /** Puts down a new block and returns it; null empties the cell. Nothing falls or matches until the next move. */
  setBlock(x: number, y: number, init: BlockInit | null): Block | null;
  /** Replaces the cell's overlay; null removes it. */
  setOverlay(x: number, y: number, entry: OverlayEntry | null): void;
  /** Lays a layer over those that the cell has. */
  addLayer(x: number, y: number, layer: CellLayer): void;
  /** Goes row by row, holes included. */
  forEach(fn: (x: number, y: number, cell: Cell, block: Block | null, overlay: OverlayEntry | null) => void): void;
  /** A line for each row: a digit is a colour, `*` colourless, `.` empty, `#` a hole and `~` a conduit. */
  debugGrid(): string;

  /** Plays a replay's move, or one that {@link findMoves} gave. */
  play(move: Move | PredictedMove): MoveResult;
  /** `a` is the block that the player drags. */
  swap(a: XY, b: XY): MoveResult;
  /** Turns the 2x2 square that has `at` at its top left; clockwise by default. */
  rotate(at: XY, dir?: Rotation): MoveResult;
  /** Slides a row to the right, or to the left if `by` is negative, wrapping round. */
  shiftRow(row: number, by: number): MoveResult;
  /** Slides a column down, or up if `by` is negative, wrapping round. */
  shiftColumn(col: number, by: number): MoveResult;
  /** Fires a special or, under `collapse`, clears a group. */
  tap(at: XY): MoveResult;
  /** Judges a `chain` path while it is being drawn. One that is merely too short still has its colour and cells. */
  pathAt(cells: XY[]): { valid: boolean; loop: boolean; color: number; cells: XY[] };
  /** Plays a `chain` path. To close a loop, end on a cell that is already in it. */
  playPath(cells: XY[]): MoveResult;
  /** Uses a tool, which costs no move and brings no turn tick. */
  applyAction(action: Action): MoveResult;
  /** Whether the action would change a piece or the score. One that would not still uses up a booster, so ask first. */
  wouldChange(action: Action): boolean;
  /** Runs belts, spreading overlays and fuses once: for boards whose `autoTick` is off. */
  endTurn(): MoveResult;
  /** Reports the time that has passed. The board has no clock of its own, so that replays stay exact. */
  elapse(millis: number): MoveResult;
  /** Grants more time, which reopens a game that was lost for want of it. */
  addSeconds(seconds: number): MoveResult;

  /** The legal moves, in falling order of `value`: those that do most for the open goals first. */
  findMoves(): PredictedMove[];
  /** The first of {@link findMoves}, if there is one. */
  hint(): PredictedMove | null;
  /** Plays until there is an outcome or `maxMoves` are made. */
  autoplay(opts?: AutoplayOptions): MoveResult[];

  /** Call as a result's animation starts: its region is then busy. */
  beginPresent(result: MoveResult): void;
  /** Call as that animation ends. */
  endPresent(result: MoveResult): void;
  /** The index, `y * cols + x`, of each busy cell, in ascending order. */
  busy(): number[];
  /** Whether these places' columns have no busy cell, so that a move there disturbs no animation. */
  canMove(a: XY, b?: XY): boolean;
}

/** A refused level, config or argument. The message is the field, a colon and the reason. */
export class GemwrightError extends Error {
  constructor(field: string, reason: string);
  /** The path of the value at fault, such as `goals[1].count`; empty if it is the whole argument. */
  readonly field: string;
}

export type Outcome = "playing" | "won" | "lost";
export type LossReason = "bomb" | "noMoves" | "outOfMoves" | "outOfTime" | "reaction";
/** One weight for each dealt colour. */
export type SpawnWeights = number[];

export interface AutoplayOptions {
  /** A function returns one of the moves that it is given, which come best first. Default `best`. */
  policy?: "best" | "random" | "worst" | ((moves: PredictedMove[], board: Board) => PredictedMove);
  /** Default 100. */
  maxMoves?: number;
  /** Hears of each move once it is played. */
  onMove?: (result: MoveResult, move: PredictedMove) => void;
}

/** The per-cell lists go row by row. */
export interface BoardSnapshot {
  format: "gemwright-save";
  version: number;
  /** Tells which boards can restore it. */
  configHash: string;
  cols: number;
  rows: number;
  cells: Cell[];
  grid: (Block | null)[];
  overlays: (OverlayEntry | null)[];
  goals: GoalState[];
  score: number;
  moveCount: number;
  /** `Infinity` with no limit; the null that JSON makes of that restores too. */
  movesLeft: number;
  /** Absent with no time limit. */
  millisLeft?: number;
  /** The state of drop rules and the like, by name; those at 0 are left out. */
  counters?: Record<string, number>;
  /** The id of the next new block. */
  nextId: number;
  rng: RngState;
  /** The overlay kinds that were hit since the last turn tick. */
  damagedOverlays: string[];
  boosters: Booster[];
  outcome: Outcome;
  lossReason?: LossReason;
  /** No move has brought the outcome about, as at a start with no legal move. */
  provisional?: boolean;
}

/** The random stream's state, an unsigned 32-bit number. */
export type RngState = number;

// ---- What lies on a board

/** A block as one step of a journal saw it. */
export type BlockSnapshot = Readonly<Block>;

export type SpecialKind = "rowClear" | "colClear" | "blast" | "colorClear" | "seeker" | "custom";

/** What a block does when it clears. */
export interface SpecialDef {
  kind: SpecialKind;
  /** For `blast`: how many cells it reaches on each side. Default 1. */
  radius?: number;
  /** For `custom`. */
  action?: StoredAction;
}

// ---- Moves and goals

/** An effect on the board, with its aim. */
export type Action =
  | { type: "clearRow"; row: number }
  | { type: "clearColumn"; col: number }
  /** Hits the square that reaches `radius` cells to each side. */
  | { type: "blast"; at: XY; radius: number }
  | { type: "clearColor"; color: number }
  | { type: "paint"; at: XY; color: number }
  /** Hits one cell once. */
  | { type: "hammer"; at: XY }
  /** Hits `count` blocks, drawn from the square that a blast would hit. */
  | { type: "splat"; at: XY; radius: number; count: number }
  | { type: "randomClear"; count: number }
  | { type: "shuffle" }
  /** A swap that stands whether or not it matches. */
  | { type: "freeSwap"; a: XY; b: XY }
  /** Gives each block of a colour this special, and sets them off. */
  | { type: "convertAndFire"; color: number; special: SpecialDef }
  | { type: "custom"; cells: (ctx: { cols: number; rows: number }) => XY[] }
  /** The form that a file can hold: hits the cells at these offsets from `at`. */
  | { type: "custom"; at: XY; offsets: XY[] };

type Aim = "at" | "row" | "col" | "color" | "a" | "b";
type Unaimed<A> = A extends unknown ? Omit<A, Aim> & Partial<Pick<A, Extract<keyof A, Aim>>> : never;

/** An action whose place or colour may be left open, to be filled by where it fires or where the player aims. */
export type StoredAction = Unaimed<Action>;

/** A legal move and the best match that it makes. Rotations and shifts come only from a level's `rules.controls`. */
export interface PredictedMove {
  kind: "swap" | "tap" | "path" | "rotate" | "shiftRow" | "shiftColumn";
  /** Whatever the kind, its first cell. */
  a: XY;
  /** A swap's other cell. */
  b?: XY;
  /** A path's cells. */
  path?: XY[];
  /** A rotation's direction. */
  dir?: Rotation;
  /** A shift's row or column, and distance. */
  row?: number;
  col?: number;
  by?: number;
  /** `group` for a tap, a path, or a move that matches nothing. */
  shape: MatchShape;
  /** The size of that match or group. */
  length: number;
  /** Higher is better. The scale may change. */
  value: number;
}

/** How far a goal has come. */
export interface GoalState {
  readonly id: string;
  readonly def: GoalDef;
  /** What `remaining` started at. */
  readonly target: number;
  remaining: number;
  /** Whether `remaining` is 0. */
  readonly done: boolean;
}

/** What one move did for a goal. */
export interface GoalDelta {
  id: string;
  amount: number;
  remaining: number;
  done: boolean;
}

// ---- Journals

/** All that a move brought about. */
export interface MoveResult {
  /** If false, the board is unchanged, and any steps show the move bouncing back. */
  valid: boolean;
  /** They lead from the board as it was to the board as it is. */
  steps: Step[];
  /** The index, `y * cols + x`, of each cell that the steps involve. */
  region: number[];
  totals: {
    matches: number;
    blocksCleared: number;
    chainDepth: number;
    specialsMade: number;
    specialsFired: number;
    score: number;
    clearedByColor: Record<number, number>;
    clearedByTag: Record<string, number>;
  };
  /** Only the goals that changed. */
  goalsDelta: GoalDelta[];
  /** For each of the `steps`, the pieces, points and goals that it changed. */
  changes: Change[][];
  /** Set if a fuse ran out or no move is left. For wins and the move limit, see {@link Board.outcome}. */
  gameOver?: "bomb" | "noMoves" | "reaction";
}

/**
 * Something that a step changed, stated so that a viewer needs no rule. Points and goals have the cell that earned them as
 * `at`, unless the whole step did. An overlay that is gone has no `overlay`.
 */
export type Change =
  | { type: "block"; at: XY; block: Block }
  | { type: "overlay"; at: XY; overlay?: OverlayEntry }
  | { type: "layers"; at: XY; layers: CellLayer[] }
  /** A cell's own fittings, such as a cannon's queue. Its layers are not part of the change. */
  | { type: "fittings"; at: XY; cell: Cell }
  | { type: "points"; at?: XY; amount: number }
  | { type: "goal"; at?: XY; id: string; amount: number }
  | { type: "time"; millisLeft: number }
  | { type: "moves"; moveCount: number; movesLeft?: number };

/** Steps follow each other; what one step lists happens at once. */
export type Step =
  | { type: "swap"; a: XY; b: XY; aBlock: number; bBlock: number }
  /** Undoes a swap that matched nothing. */
  | { type: "swapBack"; a: XY; b: XY; aBlock: number; bBlock: number }
  | { type: "rotate"; at: XY; dir: Rotation; blocks: number[] }
  | { type: "shift"; axis: "row" | "col"; index: number; by: number; moves: FallMove[] }
  | { type: "tap"; at: XY; group: XY[] }
  | { type: "path"; cells: XY[]; loop: boolean }
  /** Opens a round; the move's own is 0. */
  | { type: "cascadeStart"; depth: number }
  | { type: "match"; matches: MatchEvent[] }
  /** A special appears, left by a match or given to a block that was there (`convert`). */
  | { type: "specialSpawn"; block: BlockSnapshot; at: XY; fromShape: MatchShape | "convert" }
  /** A blast that has fired leaves this block, which falls and fires in the next round. */
  | { type: "secondBlast"; at: XY; block: BlockSnapshot }
  /** An effect goes off over `cells`. A tool has no `sourceId`. */
  | { type: "detonate"; sourceId: number | null; at: XY; kind: SpecialKind | "combo"; cells: XY[] }
  | { type: "overlayDamage"; hits: { at: XY; kind: string; remainingHp: number }[] }
  | { type: "cellLayerDamage"; hits: { at: XY; kind: string; remainingHp: number }[] }
  /** Blocks that were hit and are still there. */
  | { type: "blockDamage"; hits: { blockId: number; at: XY; remainingHp: number }[] }
  | { type: "clear"; blocks: { id: number; at: XY; block: BlockSnapshot; cause: HitType }[] }
  | { type: "paint"; blockId: number; at: XY; color: number }
  | { type: "fall"; moves: FallMove[]; spawns: RefillSpawn[] }
  | { type: "ingredientExit"; blockId: number; at: XY; block: BlockSnapshot }
  | { type: "conveyor"; shifts: FallMove[] }
  | { type: "spread"; growth: { kind: string; at: XY; hp: number }[] }
  | { type: "bombTick"; ticks: { blockId: number; at: XY; remaining: number }[] }
  /** The blocks in `from`, which a `clear` has just removed, become `block`. */
  | {
      type: "merge";
      at: XY;
      blockId: number;
      block: BlockSnapshot;
      tier: number;
      color: number;
      from: { blockId: number; at: XY }[];
    }
  | { type: "tierUp"; hits: { blockId: number; at: XY; tier: number }[] }
  /** A block has reached the highest tier; a later `clear` removes it. */
  | { type: "explode"; at: XY; blockId: number }
  | { type: "shuffle"; moves: { blockId: number; from: XY; to: XY }[] }
  /** A piece reacts. What it places, recolours, counts or adds is in the step's changes; its hits are the steps that follow. */
  | { type: "react"; at: XY; piece: string; when: ReactionTrigger; do: ReactionEffect; cells: XY[] }
  /** Timers count down, or start again from 0. The blocks are in the step's changes. */
  | { type: "timerTick"; cells: XY[] }
  | { type: "wallDamage"; hits: { at: XY; side: "right" | "down"; remainingHp: number }[] }
  | { type: "uncover"; at: XY; item: HiddenItem }
  /** The game is won. Any steps that follow are its finale. */
  | { type: "winBonus"; movesLeft: number; points: number }
  | { type: "gameOver"; reason: "bomb" | "noMoves" | "reaction" };

/** `longer` is six or more in a line; `group` is what a tap or a path takes. */
export type MatchShape = "three" | "four" | "five" | "longer" | "L" | "T" | "cross" | "square" | "group";

/** `both` where runs cross; `none` for a square or a group. */
export type Orientation = "h" | "v" | "both" | "none";

/** A match, as it lay before anything was hit. */
export interface MatchEvent {
  shape: MatchShape;
  /** The number of its blocks. */
  length: number;
  orientation: Orientation;
  color: number;
  cells: XY[];
  blocks: BlockSnapshot[];
  /** Where its special appears. */
  pivot: XY;
  overlays: { at: XY; kind: string; hp: number }[];
  layers: { at: XY; kind: string; hp: number }[];
  /** Its round, from 0. */
  chainDepth: number;
  cause: "move" | "cascade" | "action";
}

/** One block's journey. */
export interface FallMove {
  blockId: number;
  from: XY;
  to: XY;
  /** Each cell on the way, conduits and portals included. */
  path: XY[];
}

/** A new block's journey. Move it along `path` as fast as the falling blocks, and none will overlap. */
export interface RefillSpawn {
  block: BlockSnapshot;
  column: number;
  /** The cell where it enters. */
  entry: XY;
  to: XY;
  /** How many cells it travels. */
  drop: number;
  /** How many entered there before it in this step. */
  stack: number;
  /** Starts out of sight, before the entry. */
  path: XY[];
}

// ---- Matching on a game's own grid

export interface MatchScanGrid {
  cols: number;
  rows: number;
  /** A whole number that the cell matches on, or -2 if it cannot match. Any negative number means that. */
  matchColorAt(x: number, y: number): number;
}

/** Three or more of a colour in a line, from the left or the top. */
export interface Run {
  cells: XY[];
  orientation: "h" | "v";
}

/** Runs that share cells, or one 2x2 square. */
export interface MatchGroup {
  color: number;
  /** Each once, row by row. */
  cells: XY[];
  /** None for a square. */
  runs: Run[];
  square: boolean;
}

/** Every group of runs and, with `squareMatch`, every square that shares no cell with a run or an earlier square. */
export function findMatchGroups(grid: MatchScanGrid, squareMatch?: boolean): MatchGroup[];

/** A group's shape. The hint, such as a swapped cell, is the pivot if it is in the group and no crossing is. */
export function classifyGroup(
  group: MatchGroup,
  pivotHint?: XY,
): { shape: MatchShape; orientation: Orientation; pivot: XY };

/** The cells of one colour that hang together with x,y, row by row; with `adj8`, by their corners too. */
export function floodGroup(grid: MatchScanGrid, x: number, y: number, adj8?: boolean): XY[];

/** The board API under one name. */
export type Match3Api = {
  Board: typeof Board;
  classifyGroup: typeof classifyGroup;
  createBoard: typeof createBoard;
  findMatchGroups: typeof findMatchGroups;
  floodGroup: typeof floodGroup;
};

/** For code that reaches the API as `game.match3`: `Object.assign(game, match3())`. */
export function match3(): { match3: Match3Api };

// Keeps the helper types above private.
export {};

// ---- Written from the engine's declarations of fields; CONTRIBUTING.md says how to write it again

export interface BoardConfig {
  /** The number of columns. From 3 to 64. */
  cols: number;
  /** The number of rows. From 3 to 64. */
  rows: number;
  /** How many colours are dealt. From 2 to 10. Default `6`. */
  colors?: number;
  /** The start of the random stream. The same seed and moves give the same game. Default `1`. */
  seed?: number;
  /** The moves that the player has. Without it there is no limit. From 0 to 1000000. */
  moveLimit?: number;
  /** The move: match3 swaps, collapse taps a group, chain draws a path. It also picks some defaults. Default `"match3"`. */
  preset?: Preset;
  /** The smallest group to tap in collapse. From 1 to 4096. Default `2`. */
  minGroup?: number;
  /** Whether a 2x2 of one colour is a match. Default `false`. */
  squareMatch?: boolean;
  /** Whether spawners make new blocks. By default none in collapse, else top. */
  refill?: "top" | "none";
  /** Whether blocks slide into cells that nothing can fall into. By default false in collapse, else true. */
  diagonalSlide?: boolean;
  /** Whether columns move left over empty ones. By default true in collapse only. */
  horizontalCollapse?: boolean;
  /** Whether a tap fires a special. Default `true`. */
  tapActivatesSpecials?: boolean;
  /** Whether blocks that are not beside each other can be swapped. Default `false`. */
  swapAnywhere?: boolean;
  /** Whether a rotation or a shift is valid without a match. Default `false`. */
  operatorFreeMove?: boolean;
  /** Whether the turn ends after every move, so that belts and the like act. If not, they wait for endTurn. Default `true`. */
  autoTick?: boolean;
  /** Whether a board with no legal move is shuffled. By default true in match3 only. */
  autoShuffle?: boolean;
  /** A string for each row, with a character for each column: . floor, # hole, ~ conduit, < > ^ v belts, E floor with an exit. By default all floor. */
  layout?: string[];
  /** What the player must do to win: all of these. Default `[]`. */
  goals?: GoalDef[];
  /** The options of the chain preset. */
  chain?: {
    /** 4 for orthogonal steps, or 8 to allow diagonal ones. From 4 to 8. Default `4`. */
    adjacency?: 4 | 8;
    /** The fewest different cells in a path. From 1 to 4096. Default `3`. */
    minLength?: number;
    /** Whether a closed loop clears every block of its colour. Default `true`. */
    loopClearsColor?: boolean;
  };
  /** With this, matches raise tiers and make no specials. */
  merge?: {
    /** The highest tier. From 1 to 99. */
    maxTier: number;
    /** Whether a block that reaches the highest tier explodes. If not, it stays and no longer matches. Default `true`. */
    explode?: boolean;
    /** fuse makes one block of the next tier from a match; levelAll raises each of its blocks in place. Default `"fuse"`. */
    style?: "fuse" | "levelAll";
  };
  /** One weight for each colour, with a positive sum. By default 1 each. */
  spawnWeights?: SpawnWeights;
  /** What is dealt and spawned in place of plain blocks. The weights need a positive sum. Default `[]`. */
  spawnTable?: {
    /** This entry's share of the draws. */
    weight: number;
    /** The block that it makes. */
    block: BlockInit | (() => BlockInit);
  }[];
  /** The special that each shape of match makes, or null for none. By default a horizontal four makes a colClear, and a vertical one a rowClear. */
  specialSpawns?: Partial<Record<MatchShape, SpecialDef | null>>;
  /** From the least size of a tapped or drawn group, 1 to 4096, to its special; {} makes none. By default, in collapse only, 5 makes a line, 7 a blast and 9 a colorClear. */
  collapseSpecials?: Record<number, SpecialDef>;
  /** The seconds that the player has, in place of a moveLimit. It needs version 2. From 1 to 100000. */
  timeLimit?: number;
  /** Which cells spawn: the marked ones, or the top row while none is; the top row and the marked ones; or the highest cell of each column and the marked ones. It needs version 2. Default `"marked"`. */
  spawners?: "marked" | "topRow" | "columnTops";
  /** Whether blocks fall through holes as through conduits. It needs version 2. Default `false`. */
  fallThroughHoles?: boolean;
  /** The pieces that spawners drop at a pace of their own. They are never dealt. It needs version 2. Default `[]`. */
  drops?: DropRule[];
  /** Whether specials have no colour, and so never match, unless they are given one. It needs version 2. Default `false`. */
  colorlessSpecials?: boolean;
  /** Whether any swap of a special fires it, and needs no match. It needs version 2. Default `false`. */
  swapFiresSpecials?: boolean;
  /** Whether a tapped special combines with the strongest of those that touch it. It needs version 2. Default `false`. */
  tapCombinesSpecials?: boolean;
  /** Whether a blast special fires, falls, and fires again. It needs version 2. Default `false`. */
  blastsFireTwice?: boolean;
  /** Whether a seeker first hits the four cells beside it. It needs version 2. Default `false`. */
  seekersHitNeighbors?: boolean;
  /** How many cells a seeker flies to. It needs version 2. From 1 to 9. Default `1`. */
  seekerTargets?: number;
  /** What swapping two specials does. A key is their kinds in alphabetical order, as in `blast+rowClear`. */
  comboMatrix?: Record<string, (a: XY, ctx: { colorA: number; colorB: number }) => Action[]>;
  /** The points, a whole number, for one match or one step's cleared blocks. `depth` is the round, from 0. */
  scorer?: (ev: { kind: "clear" | "match"; blocks: number; shape?: MatchShape; depth: number }) => number;
}

export type Preset = "match3" | "collapse" | "chain";

export type GoalDef =
  | {
      type: "score";
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "clearColor";
      /** The colour of the blocks to clear. From 0 to 9. */
      color: number;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "clearTagged";
      /** The tag of the blocks to clear. */
      tag: string;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "clearLayer";
      /** The kind of layer to clear. */
      kind: string;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "clearOverlay";
      /** The kind of overlay to clear. */
      kind: string;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "ingredients";
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "fireSpecials";
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "fireSpecial";
      /** The sort of special to fire; line is a rowClear or a colClear. */
      special: SpecialFamily;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "fireCombo";
      /** The two sorts of special to combine. */
      pair: SpecialFamily[];
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "exitTagged";
      /** The tag of the ingredients to bring to exits. */
      tag: string;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "collect";
      /** What reactions must yield. */
      kind: string;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "coverCells";
      /** The kind of layer that reactions must lay on new cells. */
      kind: string;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "uncoverItems";
      /** The kind of hidden item to uncover. */
      kind: string;
      /** How many it takes. */
      count: number;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    }
  | {
      type: "clearAll";
      /** The tag of the blocks, or the kind of the overlays or layers, of which none may be left. */
      kind: string;
      /** Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats. */
      id?: string;
    };

export type SpecialFamily = "line" | "blast" | "colorClear" | "seeker" | "custom";

export interface BlockInit {
  /** Its colour, or -1 for none. Without it, a normal or special block is dealt one and the others have none. From -1 to 9. */
  color?: number;
  /** What it is. By default special if it has a special, else normal. */
  kind?: BlockKind;
  /** The effect that fires when it clears. */
  special?: SpecialDef | undefined;
  /** The hits that it takes to clear the block. From 1 to 99. Default `1`. */
  hp?: number;
  /** Whether it can be part of a match. By default true for a normal or special block only. */
  matchable?: boolean;
  /** Whether it is fixed: it cannot be moved and does not fall. Default `false`. */
  static?: boolean;
  /** The hits that damage a blocker; other kinds ignore it. A match is one that it is in, and adjacent one beside it; a blast is a bomb, colour clear, seeker or custom effect; a beam is a row or column clear; a tool is a hammer, splat or random clear. Default `["adjacent", "blast", "beam", "tool"]`. */
  hitFilter?: HitType[] | undefined;
  /** The moves on its fuse. At 0 the game is lost. From 1 to 1000000. */
  bombTimer?: number;
  /** The game's own labels, which goals can count. The first names the piece. Default `[]`. */
  tags?: string[] | undefined;
  /** Its merge level. From 0 to 99. Default `0`. */
  tier?: number;
  /** The columns that a static blocker covers, from its cell to the right. It needs version 2. From 1 to 64. Default `1`. */
  width?: number;
  /** The rows that a static blocker covers, from its cell down. It needs version 2. From 1 to 64. Default `1`. */
  height?: number;
  /** Whether a blocker loses at most 1 hp in a round, and not one for each hit on each of its cells. It needs version 2. Default `false`. */
  oncePerRound?: boolean;
  /** Whether the player can move it though it is a blocker. It needs version 2. Default `false`. */
  swappable?: boolean;
  /** Whether a beam ends at it: it takes the hit, and the cells beyond take none. It needs version 2. Default `false`. */
  stopsBeams?: boolean;
  /** Whether it keeps every hit from the layers under it. It needs version 2. Default `false`. */
  shieldsLayers?: boolean;
  /** The colours of the matches beside it that damage a blocker; by default any. Of several, each hit strikes one off. It needs version 2. Default `[]`. */
  colors?: number[];
  /** The turns after which its timer reaches 0 and starts again. It needs version 2. From 1 to 1000000. */
  timer?: number;
  /** The turns left on its timer. By default all of them. It needs version 2. From 1 to 1000000. */
  timerLeft?: number;
  /** What it does by itself, in order. It needs version 2. Default `[]`. */
  reactions?: Reaction[];
}

export type BlockKind = "normal" | "special" | "ingredient" | "blocker";

export type HitType = "match" | "adjacent" | "blast" | "beam" | "tool";

export interface Reaction {
  /** What sets it off. */
  when: ReactionTrigger;
  /** With turnEnd, it happens only on every so many turns. From 1 to 1000000. Default `1`. */
  every?: number;
  /** With hit, the hits that set it off, whether or not they do damage; by default any that does. With removed, the hits that must have removed it. Default `[]`. */
  hits?: HitType[];
  /** Only a match of this colour, on the piece or beside it, sets it off. From 0 to 9. */
  color?: number;
  /** It happens only if the piece had no more hp than this. From 1 to 99. */
  atMostHp?: number;
  /** It happens only if no piece of this kind was damaged in this turn. */
  unlessDamaged?: string;
  /** Whether it happens only if the piece itself was not damaged in this turn. Default `false`. */
  undamaged?: boolean;
  /** With turnEnd, whether all the pieces that have it act once, as one. Default `false`. */
  together?: boolean;
  /** The cells that it works on. Default `"self"`. */
  where?: ReactionArea;
  /** With the area radius, how far it reaches beyond the piece. From 0 to 64. Default `1`. */
  radius?: number;
  /** With the area kind, the tag of the blocks or the kind of the overlays or layers. Default `""`. */
  of?: string;
  /** How many of the cells it picks at random. By default all, but one for nearest and goal. From 1 to 64. */
  count?: number;
  /** What it does. */
  do: ReactionEffect;
  /** With the effect action, what it fires at each cell. */
  action?: Action;
  /** What it places: one of these for each cell. With none, place makes a copy of the piece itself. Default `[]`. */
  pieces?: WeightedPiece[];
  /** With the effect count, what it yields for collect goals. Default `""`. */
  kind?: string;
  /** How many it yields, or the moves or seconds that it adds. From 1 to 100000. Default `1`. */
  amount?: number;
}

export type ReactionTrigger = "hit" | "removed" | "turnEnd" | "timerZero" | "swapped" | "blockCleared";

export type ReactionArea = "self" | "beside" | "radius" | "anywhere" | "nearest" | "kind" | "goal" | "clearedWith";

export type ReactionEffect = "action" | "place" | "placeWanted" | "damage" | "recolor" | "count" | "addMoves" | "addSeconds" | "restart" | "lose";

export interface WeightedPiece {
  /** Its share of the picks. Default `1`. */
  weight?: number;
  /** A block, which replaces a plain one. With no colour, it takes that one's. */
  block?: BlockInit;
  /** In place of a block: an overlay, for a normal block that has none. */
  overlay?: OverlayEntry;
  /** In place of a block: a layer, for a cell that has none of its kind. */
  layer?: CellLayer;
}

export interface OverlayEntry {
  /** The game's own name for it, such as ice, which goals can count. */
  kind: string;
  /** The hits that it takes to clear the overlay. From 1 to 99. Default `1`. */
  hp: number;
  /** Whether its block can neither be moved nor fall. Default `false`. */
  locksMove?: boolean;
  /** Whether the player cannot move its block, which still falls. It needs version 2. Default `false`. */
  locksSwap?: boolean;
  /** Whether its block cannot be part of a match. Default `false`. */
  locksMatch?: boolean;
  /** Whether it keeps every hit from its block, the one that breaks it too. Default `false`. */
  absorbsClear?: boolean;
  /** The hits that damage it. Default `["match", "adjacent", "blast", "beam", "tool"]`. */
  hitFilter?: HitType[];
  /** Whether its kind grows by one cell after a turn in which none of the kind was damaged. Default `false`. */
  spreads?: boolean;
  /** What it does by itself, in order. It needs version 2. Default `[]`. */
  reactions?: Reaction[];
}

export interface CellLayer {
  /** The game's own name for it, such as jelly, which goals can count. */
  kind: string;
  /** The hits that it takes to clear the layer. From 1 to 99. Default `1`. */
  hp: number;
  /** The hits that damage it. Default `["match", "blast", "beam", "tool"]`. */
  hitFilter?: HitType[];
  /** Whether a hit damages it only by clearing a normal or special block on it. It needs version 2. Default `false`. */
  onlyWhenCleared?: boolean;
  /** What it does by itself, in order. It needs version 2. Default `[]`. */
  reactions?: Reaction[];
}

export interface DropRule {
  /** What a cannon calls the rule. */
  name: string;
  /** What it drops: one of these, each as likely as the next. */
  blocks: BlockInit[];
  /** Whether every spawner drops it. If not, only the cannons that name it do. Default `false`. */
  anySpawner?: boolean;
  /** The percentage of new blocks that are this piece. From 0 to 100. */
  chance?: number;
  /** Every so many blocks of its spawners, one is this piece. From 1 to 1000000. */
  everyBlocks?: number;
  /** With everyBlocks, the blocks that come before the first drop. By default one fewer than everyBlocks. From 0 to 1000000. */
  firstAfter?: number;
  /** The moves from one drop to the next. From 1 to 1000000. */
  everyMoves?: number;
  /** It drops while fewer than this many are on the board. From 0 to 4096. */
  least?: number;
  /** It does not drop while this many are on the board. From 1 to 4096. */
  most?: number;
  /** It stops after this many drops, unless a goal needs more. From 0 to 1000000. */
  total?: number;
}

export interface LevelRules {
  /** The kinds of match3 move that hints, bots and the deadlock check use. Default `["swap"]`. */
  controls: ("swap" | "rotate" | "shift")[];
  /** The points. Those for blocks and matches are multiplied by their round's depth plus one. */
  scoring: {
    /** The points for each cleared block. From 0 to 1000000. Default `10`. */
    perBlock: number;
    /** The bonus for each shape of match. */
    shapes: Partial<Record<MatchShape, number>>;
    /** The points for each hp that a layer loses. They are not multiplied. It needs version 2. From 0 to 1000000. Default `0`. */
    perLayer?: number;
    /** The points for each ingredient that leaves by an exit. They are not multiplied. It needs version 2. From 0 to 1000000. Default `0`. */
    perIngredient?: number;
    /** A tapped or drawn group of n blocks, three or more, has the bonus groupFactor * (n - 2)^2. From 0 to 1000000. Default `5`. */
    groupFactor: number;
  };
  /** What the moves left at a win are worth. It needs version 2. */
  winBonus?: {
    /** The points for each move left. From 0 to 1000000. Default `0`. */
    pointsPerMove: number;
    /** Each move left turns a random block into one of these, and then every special fires. Default `[]`. */
    specials: SpecialDef[];
  };
  /** The actions that swapping two specials fires, in place of their usual combo. A key is the two kinds in alphabetical order. */
  combos?: Record<string, StoredAction[]>;
  /** The opening moves that the player is led through. It needs version 2. */
  tutorial?: Tutorial;
}

export interface Tutorial {
  /** The seed of the deal and of the steps' refills. The game's own seed takes over after the last step. Default `1`. */
  seed?: number;
  /** One for each of the opening moves. Default `[]`. */
  steps?: TutorialStep[];
}

export interface TutorialStep {
  /** The move to make: a swap, a tap, a path, a rotation or a shift. */
  move: Move;
  /** The line to show. Default `""`. */
  text?: string;
  /** The cells to highlight. Default `[]`. */
  cells?: XY[];
}

export type Move =
  | {
      type: "swap";
      /** The block that was dragged. */
      a: XY;
      /** The cell that it was dragged to. */
      b: XY;
    }
  | {
      type: "tap";
      /** The tapped cell. */
      at: XY;
    }
  | {
      type: "path";
      /** The cells of the path, in order. */
      cells: XY[];
    }
  | {
      type: "rotate";
      /** The top left cell of the 2x2. */
      at: XY;
      /** Clockwise or counterclockwise. Default `"cw"`. */
      dir?: Rotation;
    }
  | {
      type: "shiftRow";
      /** The row that slides. */
      row: number;
      /** How many cells to the right; a negative number goes left. */
      by: number;
    }
  | {
      type: "shiftColumn";
      /** The column that slides. */
      col: number;
      /** How many cells down; a negative number goes up. */
      by: number;
    }
  | {
      type: "action";
      /** The action, as it was aimed. */
      action: Action;
    }
  | {
      type: "endTurn";
    }
  | {
      type: "addMoves";
      /** How many moves the player was given. From 0 to 1000000. */
      count: number;
    }
  | {
      type: "elapse";
      /** The milliseconds that have passed. */
      millis: number;
    }
  | {
      type: "addSeconds";
      /** How many seconds the player was given. From 0 to 100000. */
      seconds: number;
    };

export interface XY {
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

export type Rotation = "cw" | "ccw";

export interface PlacedCell extends XY {
  /** The block that starts here. */
  block?: BlockInit;
  /** An export writes true where the block has no colour and is dealt one. It changes nothing. */
  dealt?: boolean;
  /** Whether the cell starts with no block. Default `false`. */
  empty: boolean;
  /** What covers the block. */
  overlay?: OverlayEntry;
  /** What lies under the block, the top one last. Default `[]`. */
  layers: CellLayer[];
  /** The ways that a block tries to leave, in order. Default `["down"]`. */
  flow: Dir[];
  /** A way out that a block takes before any other. */
  portal?: {
    /** The cell where the block comes out. */
    to: XY;
  };
  /** Whether new blocks enter here. Unless the config's spawners says otherwise, the top row spawns only while no cell is marked. Default `false`. */
  spawner: boolean;
  /** Whether ingredients leave the board here. Default `false`. */
  exit: boolean;
  /** A spawner that drops pieces of its own. It spawns whichever other cells do. It needs version 2. */
  cannon?: Cannon;
  /** A wall between this cell and the one to its right. It needs version 2. */
  wallRight?: Wall;
  /** A wall between this cell and the one below. It needs version 2. */
  wallBelow?: Wall;
  /** An item under the layers, whose top left cell this is. It needs version 2. */
  item?: HiddenItem;
  /** The cell that its belt feeds, however far away, in place of the one that it points at. It needs version 2. */
  beltTo?: XY;
}

export type Dir = "up" | "down" | "left" | "right" | "downLeft" | "downRight";

export interface Cannon {
  /** The names of the drop rules that it uses. Default `[]`. */
  drops?: string[];
  /** Whether it gives nothing but its queue and those rules' pieces. Default `false`. */
  only?: boolean;
  /** The blocks that it gives first, in order. Default `[]`. */
  queue?: BlockInit[];
}

export interface Wall {
  /** The hits that it takes to break the wall. Without it, nothing does. From 1 to 99. */
  hp?: number;
}

export interface HiddenItem {
  /** The game's own name for it, which goals can count. */
  kind: string;
  /** The columns that it covers, from its cell to the right. From 1 to 64. Default `1`. */
  width?: number;
  /** The rows that it covers, from its cell down. From 1 to 64. Default `1`. */
  height?: number;
}

export interface Cell {
  /** What it is: blocked is a hole, and conveyor a belt. */
  kind: CellKind;
  /** The ways that a block tries to leave, in order. Default `["down"]`. */
  flow?: Dir[];
  /** The way that a belt runs. */
  conveyor?: Dir;
  /** A way out that a block takes before any other. */
  portal?: {
    /** The cell where the block comes out. */
    to: XY;
  };
  /** Whether new blocks enter here. Unless the config's spawners says otherwise, the top row spawns only while no cell is marked. Default `false`. */
  spawner?: boolean;
  /** Whether ingredients leave the board here. Default `false`. */
  exit?: boolean;
  /** What lies under the block, the top one last. Default `[]`. */
  layers?: CellLayer[];
  /** A spawner that drops pieces of its own. It spawns whichever other cells do. It needs version 2. */
  cannon?: Cannon;
  /** A wall between this cell and the one to its right. It needs version 2. */
  wallRight?: Wall;
  /** A wall between this cell and the one below. It needs version 2. */
  wallBelow?: Wall;
  /** An item under the layers, whose top left cell this is. It needs version 2. */
  item?: HiddenItem;
  /** The cell that its belt feeds, however far away, in place of the one that it points at. It needs version 2. */
  beltTo?: XY;
}

export type CellKind = "normal" | "blocked" | "conduit" | "conveyor";

export interface Block extends Required<Pick<BlockInit, "color" | "kind">> {
  /** Its number in the journal. It never changes and is never reused, so key sprites by it. */
  id: number;
  /** The effect that fires when it clears. */
  special?: SpecialDef | undefined;
  /** The hits that it takes to clear the block. From 1 to 99. Default `1`. */
  hp: number;
  /** Whether it can be part of a match. By default true for a normal or special block only. */
  matchable: boolean;
  /** Whether it is fixed: it cannot be moved and does not fall. Default `false`. */
  static: boolean;
  /** The hits that damage a blocker; other kinds ignore it. A match is one that it is in, and adjacent one beside it; a blast is a bomb, colour clear, seeker or custom effect; a beam is a row or column clear; a tool is a hammer, splat or random clear. Default `["adjacent", "blast", "beam", "tool"]`. */
  hitFilter?: HitType[] | undefined;
  /** The moves on its fuse. At 0 the game is lost. From 1 to 1000000. */
  bombTimer?: number | undefined;
  /** The game's own labels, which goals can count. The first names the piece. Default `[]`. */
  tags?: string[] | undefined;
  /** Its merge level. From 0 to 99. Default `0`. */
  tier: number;
  /** The columns that a static blocker covers, from its cell to the right. It needs version 2. From 1 to 64. Default `1`. */
  width?: number;
  /** The rows that a static blocker covers, from its cell down. It needs version 2. From 1 to 64. Default `1`. */
  height?: number;
  /** Whether a blocker loses at most 1 hp in a round, and not one for each hit on each of its cells. It needs version 2. Default `false`. */
  oncePerRound?: boolean;
  /** Whether the player can move it though it is a blocker. It needs version 2. Default `false`. */
  swappable?: boolean;
  /** Whether a beam ends at it: it takes the hit, and the cells beyond take none. It needs version 2. Default `false`. */
  stopsBeams?: boolean;
  /** Whether it keeps every hit from the layers under it. It needs version 2. Default `false`. */
  shieldsLayers?: boolean;
  /** The colours of the matches beside it that damage a blocker; by default any. Of several, each hit strikes one off. It needs version 2. Default `[]`. */
  colors?: number[];
  /** The turns after which its timer reaches 0 and starts again. It needs version 2. From 1 to 1000000. */
  timer?: number;
  /** The turns left on its timer. By default all of them. It needs version 2. From 1 to 1000000. */
  timerLeft?: number;
  /** What it does by itself, in order. It needs version 2. Default `[]`. */
  reactions?: Reaction[];
}

export interface Booster {
  /** What it does. The player aims whatever it leaves open. */
  action: StoredAction;
  /** How often it can be used. From 0 to 1000000. Default `1`. */
  count: number;
}
