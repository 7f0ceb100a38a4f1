package dev.gemwright.engine.model;

/** Which cells spawn, besides cannons. */
public enum SpawnerRule implements Keyword {
    /** The marked cells, or the top row while none is marked. */
    MARKED,
    /** The top row and the marked cells. */
    TOP_ROW,
    /** The highest cell of each column that is no hole, and the marked cells. */
    COLUMN_TOPS
}
