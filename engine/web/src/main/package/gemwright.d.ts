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

/** What a level puts on one cell. */
export interface PlacedCell extends XY {
  block?: BlockInit;
  /** The block gets its colour from the deal. */
  dealt?: boolean;
  /** The cell starts with no block. */
  empty: boolean;
  overlay?: OverlayEntry;
  layers: CellLayer[];
  flow: Dir[];
  portal?: { to: XY };
  spawner: boolean;
  exit: boolean;
}

/** What a level holds in place of functions. */
export interface LevelRules {
  /** The moves that hints and the deadlock check consider under `match3`. */
  controls: ("swap" | "rotate" | "shift")[];
  scoring: { perBlock: number; shapes: Partial<Record<MatchShape, number>>; groupFactor: number };
  /** The points for each move that is left at a win. Only in a level of version 2. */
  winBonus?: { pointsPerMove: number };
  /** Keyed as {@link BoardConfig.comboMatrix}. */
  combos?: Record<string, StoredAction[]>;
}

/** A tool and its uses. Aim its action, then pass that to {@link Board.applyAction}. */
export interface Booster {
  action: StoredAction;
  count: number;
}

// ---- Boards

/** The same as `new Board(cfg)`. */
export function createBoard(cfg: BoardConfig): Board;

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

/** Swapping blocks, tapping groups, or drawing paths. Only `match3` matches again after a fall. */
export type Preset = "match3" | "collapse" | "chain";
export type Outcome = "playing" | "won" | "lost";
export type LossReason = "bomb" | "noMoves" | "outOfMoves";
export type Rotation = "cw" | "ccw";

export interface BoardConfig {
  /** 3 to 64. */
  cols: number;
  /** 3 to 64. */
  rows: number;
  /** How many are dealt, 2 to 10. Default 6. */
  colors?: number;
  /** A whole number, taken modulo 2^32. Default 1. */
  seed?: number;
  /** Default `match3`. */
  preset?: Preset;
  chain?: {
    /** 8 lets a path go diagonally. Default 4. */
    adjacency?: 4 | 8;
    /** Default 3. */
    minLength?: number;
    /** A loop takes its colour from the whole board. Default true. */
    loopClearsColor?: boolean;
  };
  /** Makes matches raise tiers, and make no specials. */
  merge?: {
    maxTier: number;
    /** A block that reaches `maxTier` clears, and raises those around it. Default true. */
    explode?: boolean;
    /** `fuse`, the default, makes one higher block of a match; `levelAll` raises each block where it lies. */
    style?: "fuse" | "levelAll";
  };
  /** A string for each row: `.` floor, `#` hole, `~` conduit, `<` `>` `^` `v` belts, `E` exit. Default: all floor. */
  layout?: string[];
  /** The smallest group that `collapse` lets the player tap. Default 2. */
  minGroup?: number;
  /** Four of a colour in a square are a match. Default false. */
  squareMatch?: boolean;
  /** Default `top`, but `none` under `collapse`. */
  refill?: "top" | "none";
  /** Blocks slip sideways into cells that nothing above can feed. Default true, but not under `collapse`. */
  diagonalSlide?: boolean;
  /** Columns move left to close empty ones. Default true under `collapse` only. */
  horizontalCollapse?: boolean;
  /** Default: even. */
  spawnWeights?: SpawnWeights;
  /** What is dealt and spawned in place of plain blocks. A snapshot cannot rewind a function's own state. */
  spawnTable?: { weight: number; block: BlockInit | (() => BlockInit) }[];
  /** Changes the special that a shape leaves; null for none. */
  specialSpawns?: Partial<Record<MatchShape, SpecialDef | null>>;
  /** The special that a group leaves, by least size. Under `collapse`: a line at 5, a blast at 7, a colour clear at 9. */
  collapseSpecials?: Record<number, SpecialDef>;
  /** What swapping two specials does. A key is their kinds in alphabetical order, as in `blast+rowClear`. */
  comboMatrix?: Record<string, (a: XY, ctx: { colorA: number; colorB: number }) => Action[]>;
  /** Default true. */
  tapActivatesSpecials?: boolean;
  /** The two blocks of a swap need not touch. Default false. */
  swapAnywhere?: boolean;
  /** A rotation or shift stands even if it matches nothing. Default false. */
  operatorFreeMove?: boolean;
  /** Each valid move ends with the turn tick; if off, call {@link Board.endTurn}. Default true. */
  autoTick?: boolean;
  /** A board with no legal move is shuffled. Default true under `match3` only. */
  autoShuffle?: boolean;
  goals?: GoalDef[];
  /** Default: none. */
  moveLimit?: number;
  /** The points, a whole number, for one match or one step's cleared blocks. `depth` is the round, from 0. */
  scorer?: (ev: { kind: "clear" | "match"; blocks: number; shape?: MatchShape; depth: number }) => number;
}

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

/** Column `x` from the left and row `y` from the top, both from 0. */
export interface XY {
  x: number;
  y: number;
}

/** Only a `flow` can be diagonal. */
export type Dir = "up" | "down" | "left" | "right" | "downLeft" | "downRight";

/** Floor; a hole; a gap that blocks fall through; a belt that moves its block at each turn tick. */
export type CellKind = "normal" | "blocked" | "conduit" | "conveyor";

/** Members that have their default are left out. */
export interface Cell {
  kind: CellKind;
  /** The ways that a block tries to leave, in order. Default: down. */
  flow?: Dir[];
  /** The way that a belt runs. */
  conveyor?: Dir;
  /** Where a block that falls into this cell comes out. */
  portal?: { to: XY };
  /** New blocks enter here. */
  spawner?: boolean;
  /** An ingredient that rests here leaves the board. */
  exit?: boolean;
  /** From the bottom up. */
  layers?: CellLayer[];
}

/** Being in a match; being next to one; an explosion; a line; a player's tool. */
export type HitType = "match" | "adjacent" | "blast" | "beam" | "tool";

/** Something under the block, such as jelly, that hits wear away. */
export interface CellLayer {
  /** The game's own name for it. */
  kind: string;
  /** 1 to 99. */
  hp: number;
  /** The hits that count. Default: all but `adjacent`. */
  hitFilter?: HitType[];
}

/** Something over the block, such as a chain. */
export interface OverlayEntry {
  /** The game's own name for it. */
  kind: string;
  /** 1 to 99. */
  hp: number;
  /** The block stays where it is. */
  locksMove?: boolean;
  /** The block matches nothing. */
  locksMatch?: boolean;
  /** It takes a hit in place of the block. */
  absorbsClear?: boolean;
  /** The hits that count. Default: all. */
  hitFilter?: HitType[];
  /** It grows by a cell after each turn in which none of its kind was hit. */
  spreads?: boolean;
}

export type BlockKind = "normal" | "special" | "ingredient" | "blocker";

/** A block that is yet to be placed. */
export interface BlockInit {
  /** 0 to 9, or -1 for none. By default a normal or special block draws one, and the others have none. */
  color?: number;
  /** Default `special` if there is a `special`, else `normal`. */
  kind?: BlockKind;
  special?: SpecialDef | undefined;
  /** The hits that it takes, 1 to 99. Default 1. */
  hp?: number;
  /** Default true for normal and special blocks. */
  matchable?: boolean;
  /** It never falls. */
  static?: boolean;
  /** The hits that damage a blocker. Default: all but `match`. */
  hitFilter?: HitType[] | undefined;
  /** The game is lost if the block is still there after this many moves. */
  bombTimer?: number;
  /** The game's own labels, which goals can count. */
  tags?: string[] | undefined;
  /** Its merge level, from 0. */
  tier?: number;
}

/** A block on a board. Its members are described in {@link BlockInit}. */
export interface Block extends Required<Pick<BlockInit, "color" | "kind">> {
  /** Never changes and is never reused, so key sprites by it. */
  id: number;
  special?: SpecialDef | undefined;
  hp: number;
  matchable: boolean;
  static: boolean;
  hitFilter?: HitType[] | undefined;
  bombTimer?: number | undefined;
  tags?: string[] | undefined;
  tier: number;
}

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

/** One thing that a player does, as a replay stores it. */
export type Move =
  | { type: "swap"; a: XY; b: XY }
  | { type: "tap"; at: XY }
  | { type: "path"; cells: XY[] }
  | { type: "rotate"; at: XY; dir?: Rotation }
  | { type: "shiftRow"; row: number; by: number }
  | { type: "shiftColumn"; col: number; by: number }
  | { type: "action"; action: Action }
  | { type: "endTurn" }
  | { type: "addMoves"; count: number };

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

/** With no `id`, a goal is named after its type and subject, as in `clearLayer:jelly`. */
export type GoalDef =
  | { id?: string; type: "score"; count: number }
  | { id?: string; type: "clearColor"; color: number; count: number }
  | { id?: string; type: "clearTagged"; tag: string; count: number }
  | { id?: string; type: "clearLayer"; kind: string; count: number }
  | { id?: string; type: "clearOverlay"; kind: string; count: number }
  | { id?: string; type: "ingredients"; count: number }
  | { id?: string; type: "fireSpecials"; count: number };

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
  /** Only the goals that advanced. */
  goalsDelta: GoalDelta[];
  /** For each of the `steps`, the pieces, points and goals that it changed. */
  changes: Change[][];
  /** Set if a fuse ran out or no move is left. For wins and the move limit, see {@link Board.outcome}. */
  gameOver?: "bomb" | "noMoves";
}

/**
 * Something that a step changed, stated so that a viewer needs no rule. Points and goals have the cell that earned them as
 * `at`, unless the whole step did. An overlay that is gone has no `overlay`.
 */
export type Change =
  | { type: "block"; at: XY; block: Block }
  | { type: "overlay"; at: XY; overlay?: OverlayEntry }
  | { type: "layers"; at: XY; layers: CellLayer[] }
  | { type: "points"; at?: XY; amount: number }
  | { type: "goal"; at?: XY; id: string; amount: number }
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
  | { type: "winBonus"; movesLeft: number; points: number }
  | { type: "gameOver"; reason: "bomb" | "noMoves" };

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
