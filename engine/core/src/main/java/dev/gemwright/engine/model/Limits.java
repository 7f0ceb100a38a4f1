package dev.gemwright.engine.model;

/** The ranges that boards and level files accept. */
public final class Limits {
    /** Fewest columns or rows. */
    public static final int MIN_SIZE = 3;
    /** Most columns or rows. */
    public static final int MAX_SIZE = 64;
    /** Fewest dealt colours. */
    public static final int MIN_COLORS = 2;
    /** Most colours; a placed block may have any of them, dealt or not. */
    public static final int MAX_COLORS = 10;
    /** Most hp of a block, an overlay or a layer; the least is 1. */
    public static final int MAX_HP = 99;
    /** Most layers on one cell. */
    public static final int MAX_LAYERS = 16;
    /** Most goals of a level. */
    public static final int MAX_GOALS = 64;
    /** Most drop rules of a level. */
    public static final int MAX_DROPS = 64;

    /** Most steps of a tutorial. */
    public static final int MAX_TUTORIAL_STEPS = 64;

    /** Longest time limit, in seconds. */
    public static final int MAX_SECONDS = 100_000;

    /** The reactions of one piece, the rows of a reaction's table, and the cells that it picks. */
    public static final int MAX_PER_REACTION = 64;

    /** Highest merge tier; the lowest is 0. */
    public static final int MAX_TIER = 99;
    /** Largest radius; the least is 0. */
    public static final int MAX_RADIUS = MAX_SIZE;
    /** Most cells of a board, and so the largest group, path or number of random hits. */
    public static final int MAX_CELLS = MAX_SIZE * MAX_SIZE;
    /** Largest move limit, piece's counter, booster count or number of added moves. */
    public static final int MAX_MOVES = 1_000_000;
    /** Most points for one block, shape or group factor; the least is 0. */
    public static final int MAX_POINTS = 1_000_000;
    /** Largest goal count or star threshold: the largest whole number that JavaScript holds exactly. */
    public static final long MAX_COUNT = (1L << 53) - 1;
    /** Largest seed. */
    public static final long MAX_SEED = 0xFFFF_FFFFL;

    private Limits() {}
}
