/** The board that a game plays on, its snapshots, and the low-level operations on it. */
@NullMarked
package dev.gemwright.engine.board;

import org.jspecify.annotations.NullMarked;
